/** A line in a log. `atMs` is on the clock of `performance.now()`, at the latest repeat. */
export interface DiagLogEntry {
  message: string;
  atMs: number;
  count: number;
}

const MAX_LENGTH = 400;
const MAX_EVENTS = 100;

/** The event log, oldest first. */
export const eventLog: DiagLogEntry[] = [];

/** A repeat moves to the end and is counted, so that one noisy line cannot flush out the rest. */
export function appendToLog(log: DiagLogEntry[], capacity: number, text: string): void {
  const message = text.slice(0, MAX_LENGTH);
  const index = log.findIndex((entry) => entry.message === message);
  const earlier = index < 0 ? 0 : log.splice(index, 1)[0]!.count;
  log.push({ message, atMs: performance.now(), count: earlier + 1 });
  if (log.length > capacity) log.shift();
}

/** Adds a line to the event log, whether or not the overlay is showing. The log keeps 100 lines. */
export function diagEvent(message: string): void {
  appendToLog(eventLog, MAX_EVENTS, message);
}
