import { html, withAttributes } from './dom.ts';

/** A browser may read the file long after the click, as when it first asks where to put it. */
const LIFE_MS = 60_000;

/** Hands the player a text file, which is JSON unless `type` says otherwise. */
export function download(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  withAttributes(html('a', ''), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFE_MS);
}
