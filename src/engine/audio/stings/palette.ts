/** From the sounds that nobody would miss to those that must be heard. */
export const PRIORITY = {
  background: 0,
  action: 1,
  impact: 2,
  reward: 3,
  danger: 4,
  milestone: 5,
  critical: 6,
};

// Hertz. Every tune is on D, so that it agrees with any other, and with the music.
export const D4 = 293.66;
export const A4 = 440;
export const D5 = 587.33;
export const A5 = 880;
export const D6 = 1174.66;
export const A6 = 1760;
