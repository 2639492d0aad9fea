import { diagExportTrace, diagGetReport } from '../../engine/diag/index.ts';
import { download } from '../../ui/kit/download.ts';
import { button } from './dom.ts';

const NOTICE_MS = 1500;
const CLIPBOARD_DEADLINE_MS = 2000;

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
    download('starwake-report.txt', report, 'text/plain');
    return 'Saved as file';
  }
}

/** The buttons that save the trace and copy the report. */
export function createExportButtons(): HTMLButtonElement[] {
  const save = button('Export trace', () =>
    download('starwake-trace.json', JSON.stringify(diagExportTrace())),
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
