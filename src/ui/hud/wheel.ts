import { PRIZES, WHEEL_SLOTS } from '../../content/index.ts';
import { ACCESSIBILITY, game } from '../../engine/index.ts';
import { WHEEL } from '../../game/progress/wheel.ts';
import { icon } from '../art/icons/index.ts';
import { decorative, html } from '../kit/dom.ts';
import { onChange, stateOf, visibilityOf, type Widget } from '../kit/live.ts';

const TURNS = 3;

/** The wheel of fortune, which takes the radar's place while it turns. Its prize stops at the top. */
export function createWheel(): Widget {
  const slots = WHEEL_SLOTS.map((id, i) => {
    const slot = html('span', 'wheel-slot', icon(id));
    slot.style.rotate = `${i / WHEEL_SLOTS.length}turn`;
    return slot;
  });
  const disc = html('div', 'wheel-disc', ...slots);
  disc.style.setProperty('--slots', String(slots.length));
  const name = html('p', 'wheel-name label shaded');
  const element = html('div', 'wheel', decorative(html('div', 'wheel-frame', disc)), name);
  const setShown = visibilityOf(element);
  const setState = stateOf<'turning' | 'stopped'>(element);
  const setTurn = onChange((turn: number) => (disc.style.rotate = `${turn}turn`));
  const setWinner = onChange((winner: number) => {
    const prize = WHEEL_SLOTS[winner];
    name.textContent = prize ? PRIZES[prize].name : 'Fortune';
    slots.forEach((slot, i) => slot.classList.toggle('is-won', i === winner));
  });
  return {
    element,
    update() {
      const { wheel } = game;
      setShown(wheel !== null);
      if (!wheel) return;
      const isStill = ACCESSIBILITY.skipRewardAnimations || ACCESSIBILITY.reducedMotion;
      const left = isStill ? 0 : Math.max(0, 1 - wheel.age / WHEEL.spin);
      setTurn(-wheel.slot / slots.length - TURNS * left ** 2.5);
      setState(left > 0 ? 'turning' : 'stopped');
      setWinner(left > 0 ? -1 : wheel.slot);
    },
  };
}
