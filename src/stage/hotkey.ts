/** A stage, as F3 sees it. */
interface Candidate {
  isProfiled(): boolean;
  isPointedAt(): boolean;
  press(): void;
}

const candidates = new Set<Candidate>();

function onKey(event: KeyboardEvent): void {
  if (event.key !== 'F3') return;
  event.preventDefault();
  if (event.repeat) return;
  const all = [...candidates];
  const pointedAt = all.filter((one) => one.isPointedAt());
  const likely = pointedAt.length > 0 ? pointedAt : all;
  (likely.find((one) => one.isProfiled()) ?? likely[0])?.press();
}

/** Has F3 go to one stage of the page: that under the pointer, else that being profiled, else the first. */
export function listenForHotkey(candidate: Candidate, signal: AbortSignal): void {
  candidates.add(candidate);
  window.addEventListener('keydown', onKey);
  signal.addEventListener('abort', () => {
    candidates.delete(candidate);
    if (candidates.size === 0) window.removeEventListener('keydown', onKey);
  });
}
