import {
  diagDescribeFrame,
  type DiagFrame,
  diagGetSlowFrame,
  diagListSlowFrames,
  drawDiagFrame,
} from '../../engine/diag/index.ts';
import { button, group, html, setState, setText } from './dom.ts';
import { Sheet } from './sheet.ts';

/** A button for each slow frame, which opens it underneath. `refresh` lists the latest. */
export function createSlowFrames(signal: AbortSignal): { element: HTMLElement; refresh(): void } {
  const note = html('span', 'diag-note');
  const row = group('Slow frames', note);
  const sheet = new Sheet(() => {
    drawOpened();
    if (opened) root.scrollIntoView({ block: 'nearest' });
  }, signal);
  sheet.element.hidden = true;
  const root = html('div', 'diag-slow', row, sheet.element);

  /** Copies, so that a button still opens its frame after newer ones have pushed it out. */
  const listed = new Map<number, { frame: DiagFrame; button: HTMLButtonElement }>();
  let opened: DiagFrame | undefined;

  function drawOpened(): void {
    const frame = opened;
    if (frame) sheet.draw((ctx) => drawDiagFrame(ctx, frame), diagDescribeFrame(frame));
  }

  function toggle(frame: DiagFrame): void {
    // The kept frame may have gained its GPU times since it was listed.
    opened = opened?.id === frame.id ? undefined : (diagGetSlowFrame(frame.id) ?? frame);
    sheet.element.hidden = !opened;
    for (const [id, entry] of listed) setState(entry.button, 'aria-expanded', id === opened?.id);
    drawOpened();
    refresh();
  }

  function listLatest(): void {
    const latest = diagListSlowFrames();
    for (const [id, entry] of listed) {
      if (latest.some((slow) => slow.id === id)) continue;
      entry.button.remove();
      listed.delete(id);
    }
    let previous: HTMLElement = note;
    for (const { id, tookMs } of latest) {
      let entry = listed.get(id);
      if (!entry) {
        const frame = diagGetSlowFrame(id)!;
        entry = { frame, button: button('', () => toggle(frame)) };
        entry.button.title = `Frame ${id}`;
        setState(entry.button, 'aria-expanded', false);
        previous.after(entry.button);
        listed.set(id, entry);
      }
      setText(entry.button, `${Math.round(tookMs)} ms`);
      previous = entry.button;
    }
  }

  function refresh(): void {
    // The list stands still while it is being read or aimed at.
    const isAimedAt = matchMedia('(hover: hover)').matches && row.matches(':hover');
    const isHeld = opened !== undefined || isAimedAt || row.contains(document.activeElement);
    if (!isHeld) listLatest();
    setText(note, listed.size === 0 ? 'none' : isHeld ? 'held' : 'latest');
  }
  return { element: root, refresh };
}
