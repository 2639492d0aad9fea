/**
 * Every theme is in a mode of D major, so that any theme follows any other and the stings are in
 * key. A letter is a note of that scale (C and F are sharp), and small letters are an octave up.
 * In every line `-` holds the last note and `.` rests.
 */
export interface Theme {
  bpm: number;
  /** The pressure that it is played at when the scene's is 0, and when that is 1. */
  pressure: readonly [number, number];
  strains: readonly Strain[];
  groove: Groove;
  arpeggioInstrument: 'pluck' | 'glass' | 'reed';
  /** An ending: after one passage there is silence. */
  playsOnce?: boolean;
}

/** A tune and its harmony. */
export interface Strain {
  /** The root of each bar's chord. */
  chords: string;
  /** Eight quavers a bar. */
  melody: string;
}

/** Bars of sixteen steps. */
export interface Groove {
  /** Digits are steps up the scale from the chord's root. A calm line, and a driving one. */
  bass: readonly [string, string];
  /** As `bass`. Each passage takes the next. */
  arpeggios: readonly string[];
  /** A digit is the pressure, in tenths, from which that stroke is played. */
  kick: string;
  snare: string;
  hat: string;
}

/** A strain from its chords and its melody, in which spaces and bar lines are only for the eye. */
export function strain(chords: string, melody: string): Strain {
  return { chords, melody: melody.replaceAll(/[ |]/g, '') };
}
