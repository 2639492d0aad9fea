import { game, isReplaying, playerInput, ship } from '../../engine/index.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';
import { howTo } from '../kit/prompts.ts';
import type { ProfileStore } from '../profile/store.ts';

/** A prompt is learned after `seconds` of doing what it says. */
const LESSONS = [
  {
    id: 'move',
    title: 'Fly',
    line: 'Your guns fire by themselves',
    act: 'fly',
    isDoing: () => playerInput.moveX !== 0 || playerInput.moveY !== 0,
    seconds: 2,
  },
  {
    id: 'boost',
    title: 'Boost',
    line: 'Let go before the heat stalls you',
    act: 'boost',
    isDoing: () => ship.boosting,
    seconds: 1,
  },
  {
    id: 'ram',
    title: 'Ram',
    line: 'Boost straight through enemies',
    act: 'boost',
    isDoing: () => game.rams > 0,
    seconds: 3,
  },
  {
    id: 'loop',
    title: 'Loop',
    line: 'Circle bright dust and cross your wake to set it alight',
    act: 'fly',
    isDoing: () => game.loops > 0,
    seconds: 3,
  },
] as const;

/** The prompts of a first run, one at a time, each until the player has done it. */
export function createCoach(store: ProfileStore): Widget {
  const element = withAttributes(html('div', 'coach'), { role: 'status' });
  let practised = 0;
  let lastTime = 0;
  const show = onChange((lesson: (typeof LESSONS)[number] | null) => {
    practised = 0;
    if (!lesson) return element.replaceChildren();
    const how = html('span', 'coach-how', ...howTo(lesson.act));
    element.replaceChildren(
      html('p', '', html('b', '', lesson.title), how, html('small', '', lesson.line)),
    );
  });
  const isUnseen = ({ id }: { id: string }): boolean => !store.profile.promptsSeen.includes(id);

  return {
    element,
    update() {
      const lesson =
        game.phase === 'playing' && !isReplaying() ? LESSONS.find(isUnseen) : undefined;
      show(lesson ?? null);
      const elapsed = Math.max(0, game.time - lastTime);
      lastTime = game.time;
      if (!lesson?.isDoing()) return;
      practised += elapsed;
      if (practised >= lesson.seconds)
        store.update((profile) => profile.promptsSeen.push(lesson.id));
    },
  };
}
