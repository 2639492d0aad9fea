import { diagExportTrace, diagGetReport } from '../../engine/diag/index.ts';
import { button, element } from './dom.ts';

/** A browser may take a while to read the file, if it first asks where to put it. */
const DOWNLOAD_LIFE_MS = 60_000;
const NOTICE_MS = 1500;
const CLIPBOARD_DEADLINE_MS = 2000;

/** Hands the player a text file. */
export function download(name: string, type: string, text: string): void {
  const link = element('a', '');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** Plain HTTP has no clipboard and a sandboxed frame refuses it: then the report is a file. */
async function copyReport(): Promise<string> {
  const report = diagGetReport();
  try {
    const deadline = new Promise((_, reject) => setTimeout(reject, CLIPBOARD_DEADLINE_MS));
    deadline.catch(() => {});
    await Promise.race([navigator.clipboard.writeText(report), deadline]);
    return 'Copied';
  } catch {
    download('starwake-report.txt', 'text/plain', report);
    return 'Saved as file';
  }
}

/** The buttons that save the trace and copy the report. */
export function createExportButtons(): HTMLButtonElement[] {
  const save = button('Export trace', () =>
    download('starwake-trace.json', 'application/json', JSON.stringify(diagExportTrace())),
  );
  const label = 'Copy report';
  const copy = button(label, () => {
    void copyReport().then((outcome) => {
      copy.textContent = outcome;
      setTimeout(() => (copy.textContent = label), NOTICE_MS);
    });
  });
  return [save, copy];
}
