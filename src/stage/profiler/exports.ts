import { diagExportTrace, diagGetReport } from '../../engine/diag/index.ts';
import { button, html } from './dom.ts';

const NOTICE_MS = 1500;
const CLIPBOARD_DEADLINE_MS = 2000;
/** The browser may ask where to put a file before it reads it. */
const FILE_LIFE_MS = 60_000;

function saveFile(download: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(html('a', ''), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFE_MS);
}

/** Plain HTTP has no clipboard and a sandboxed frame refuses it: then the report is a file. */
async function copyReport(): Promise<string> {
  const report = diagGetReport();
  try {
    await Promise.race([
      navigator.clipboard.writeText(report),
      new Promise((_, reject) => setTimeout(reject, CLIPBOARD_DEADLINE_MS)),
    ]);
    return 'Copied';
  } catch {
    saveFile('starwake-report.txt', report, 'text/plain');
    return 'Saved as file';
  }
}

/** The buttons that save the trace and copy the report. */
export function createExportButtons(): HTMLButtonElement[] {
  const save = button('Export trace', () =>
    saveFile('starwake-trace.json', JSON.stringify(diagExportTrace()), 'application/json'),
  );
  const label = 'Copy report';
  const copy = button(label, () => {
    void copyReport().then((outcome) => {
      copy.textContent = outcome;
      setTimeout(() => (copy.textContent = label), NOTICE_MS);
    });
  });
  // Room for the longest notice, so that nothing moves when one shows.
  copy.style.minWidth = '13ch';
  return [save, copy];
}
