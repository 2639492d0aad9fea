import { game, STICK_RADIUS, touchStick } from '../../engine/index.ts';
import { decorative, html } from '../kit/dom.ts';
import { visibilityOf, type Widget } from '../kit/live.ts';

/** The picture of the stick under the steering thumb. */
export function createTouchStick(): Widget {
  const knob = html('i', '');
  const element = decorative(html('div', 'stick', knob));
  element.style.setProperty('--radius', `${STICK_RADIUS}px`);
  const setShown = visibilityOf(element);
  return {
    element,
    update() {
      const { isHeld, centreX, centreY, x, y } = touchStick;
      setShown(isHeld && game.phase === 'playing');
      if (!isHeld) return;
      element.style.translate = `${centreX}px ${centreY}px`;
      knob.style.translate = `${x}px ${y}px`;
    },
  };
}
