import { formatCount, game, setPaused } from '../../engine/index.ts';
import { voyage } from '../../game/state.ts';
import { describeRun } from '../../ui/career/wording.ts';
import type { Shell } from '../../ui/shell.ts';
import { readRunLink, writeRunLink } from './run-link.ts';

type Voice = Pick<Shell, 'ask' | 'notify'>;

/** Offers the run of the link in the address, now and whenever another is put there. */
export function offerLinks({ ask, notify }: Voice, launcher: Shell['launcher']): void {
  async function offer(): Promise<void> {
    const link = readRunLink(location.hash);
    if (link === undefined) return;
    if (typeof link === 'string') return notify(`That link ${link}. Nothing was changed.`);
    const toBeat = link.score > 0 ? ` The score to beat is ${formatCount(link.score)}.` : '';
    const isWanted = await ask({
      title: 'A run from a link',
      text: `${describeRun(link.runDef)}.${toBeat} You fly it as a guest: all that it needs is lent, it earns nothing, and your saved runs stay as they are.`,
      yes: 'Fly it',
      no: 'Not now',
      isUrgent: true,
    });
    if (isWanted) launcher.visit(link.runDef);
  }
  window.addEventListener('hashchange', () => {
    setPaused(true);
    void offer();
  });
  void offer();
}

/** Puts a link to the present run on the clipboard. Where the browser refuses, it shows the link instead. */
export async function copyLink({ ask, notify }: Voice): Promise<void> {
  const fragment = writeRunLink({ runDef: game.runDef, score: voyage().score });
  const link = location.href.replace(/[?#].*/, '') + fragment;
  try {
    await navigator.clipboard.writeText(link);
    notify('Link copied. It gives a friend this run from its start.');
  } catch {
    const text = 'The browser would not take the link. Select it, and copy it yourself.';
    await ask({ title: 'A link to this run', text, quote: link, no: 'Close', isUrgent: true });
  }
}
