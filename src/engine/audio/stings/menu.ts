import type { Layer, Sting } from '../sting.ts';
import { A5, A6, D5, PRIORITY } from './palette.ts';

function menuSting(...layers: Layer[]): Sting {
  return { priority: PRIORITY.milestone, gap: 0.04, isSteady: true, layers };
}

/** A menu's answers to a press, for `MicroSfx.play`. */
export const MENU_STINGS = {
  move: menuSting({ wave: 'sine', hz: A6, gain: 0.13, seconds: 0.06 }),
  confirm: menuSting(
    { wave: 'triangle', hz: A5, semitones: [0, 5], step: 0.06, gain: 0.17, seconds: 0.2 },
    { wave: 'sine', hz: D5, gain: 0.08, seconds: 0.12 },
  ),
  back: menuSting({
    wave: 'triangle',
    hz: D5,
    semitones: [0, -5],
    step: 0.06,
    gain: 0.17,
    seconds: 0.14,
  }),
  refuse: menuSting(
    { wave: 'square', hz: 147, semitones: [0, 0], step: 0.1, gain: 0.09, seconds: 0.13 },
    { wave: 'sawtooth', hz: 156, semitones: [0, 0], step: 0.1, gain: 0.09, seconds: 0.13 },
  ),
};
