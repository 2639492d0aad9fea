import { formatCount, game } from '../../engine/index.ts';
import { nextMilestone, STREAK } from '../../game/progress/streaks.ts';
import { html } from '../kit/dom.ts';
import { createMeter, createReadout, visibilityOf, type Widget } from '../kit/live.ts';

/** Shorter streaks come and go too often to be worth a glance. */
const SHORTEST_SHOWN = 5;

/** The kill streak, the length at which it next pays, and the time left to keep it going. */
export function createStreak(): Widget {
  const kills = createReadout('streak-kills', formatCount);
  const goal = createReadout('streak-goal', (milestone) => `/ ${formatCount(milestone)}`);
  const meter = createMeter('');
  const label = html('span', 'label', 'Streak');
  const element = html('div', 'streak shaded', label, kills.element, goal.element, meter.element);
  const setShown = visibilityOf(element);
  return {
    element,
    update() {
      setShown(game.killStreak >= SHORTEST_SHOWN);
      if (game.killStreak < SHORTEST_SHOWN) return;
      kills.set(game.killStreak);
      goal.set(nextMilestone());
      meter.set(game.killStreakTimer / STREAK.window);
    },
  };
}
