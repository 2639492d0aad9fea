import { lerp } from '../../core/math/index.ts';
import type { Voice } from '../voice-budget.ts';
import type { Band } from './band.ts';
import type { InstrumentId } from './instruments.ts';
import type { Theme } from './theme.ts';

/** Steps are semiquavers. */
export const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;

/** The letters, and the semitones above D of each step of the scale. Degree 0 is D4. */
const LETTERS = 'CDEFGABcdefgab';
const SCALE = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE = SCALE.length;
const TRIAD = [0, 2, 4];
/** The lowest degree that each part's root, or each note of the pad, is folded up to. */
const FLOOR = { bass: -16, pad: -4, arpeggio: -4 };
/** The pressure from which each is played. */
const ENTRY = { bass: 0.1, semiquavers: 0.35, lead: 0.45, fill: 0.5, drivingBass: 0.6 };
/** The weight of each step of a beat. */
const ACCENTS = [1, 0.6, 0.8, 0.6];
const DRUMS = ['kick', 'snare', 'hat'] as const;

/** One time through a strain. `drive` scales the pressure, so that a long fight has quiet passages. */
interface Passage {
  strain: number;
  melody: 'lead' | 'bell' | null;
  drive: number;
}

/** Seven passages and three arpeggios cycle together, so a theme repeats after 21 passages. */
const FORM: readonly Passage[] = [
  { strain: 0, melody: 'lead', drive: 1 },
  { strain: 1, melody: 'lead', drive: 1 },
  { strain: 0, melody: null, drive: 1 },
  { strain: 1, melody: 'bell', drive: 0.4 },
  { strain: 0, melody: 'bell', drive: 0.8 },
  { strain: 1, melody: null, drive: 0.7 },
  { strain: 1, melody: 'lead', drive: 1 },
];

const degreeOf = (letter: string): number => LETTERS.indexOf(letter) - 1;

/** The same note in the octave that starts at `floor`. */
function fold(degree: number, floor: number): number {
  return degree - OCTAVE * Math.floor((degree - floor) / OCTAVE);
}

/** For how many places the note at `index` lasts; 0 where none starts. */
function lengthAt(line: string, index: number): number {
  if ('.-'.includes(line[index]!)) return 0;
  let length = 1;
  while (line[index + length] === '-') length++;
  return length;
}

/** Turns one theme into notes, a step at a time, and keeps its place while another is played. */
export class Arranger {
  readonly theme: Theme;
  readonly stepSeconds: number;
  readonly #band: Band;
  readonly #passageSteps: number;
  /** Steps since the theme first began. */
  #position = 0;
  /** The bar whose chord was struck last, and its voices. */
  #struckBar = -1;
  #chord: Voice[] = [];
  #at = 0;

  constructor(theme: Theme, band: Band) {
    this.theme = theme;
    this.stepSeconds = 60 / theme.bpm / STEPS_PER_BEAT;
    this.#band = band;
    this.#passageSteps = theme.strains[0]!.chords.length * STEPS_PER_BAR;
  }

  /** The next step's place in its bar. */
  get step(): number {
    return this.#position % STEPS_PER_BAR;
  }

  /** Passes over steps without playing them. */
  skip(steps: number): void {
    this.#position += steps;
  }

  /** Ends the chord at `at`. The theme resumes at its next passage, or restarts if it plays once. */
  leave(at: number): void {
    for (const voice of this.#chord) voice.cut(at);
    this.#struckBar = -1;
    const passages = this.theme.playsOnce ? 0 : Math.ceil(this.#position / this.#passageSteps);
    this.#position = passages * this.#passageSteps;
  }

  /** Plays the next step at the context's time `at`, under a pressure of 0..1. */
  playStep(at: number, scenePressure: number): void {
    const { theme, step } = this;
    const position = this.#position++;
    const count = Math.floor(position / this.#passageSteps);
    if (theme.playsOnce && count > 0) return;

    const passage = FORM[count % FORM.length]!;
    const { chords, melody } = theme.strains[passage.strain % theme.strains.length]!;
    const place = position % this.#passageSteps;
    const chord = chords[Math.floor(place / STEPS_PER_BAR)]!;
    if (chord === '.') return;

    this.#at = at;
    const root = degreeOf(chord);
    const pressure = lerp(theme.pressure[0], theme.pressure[1], scenePressure * passage.drive);
    this.#playChord(root, Math.floor(position / STEPS_PER_BAR), step);
    this.#playBass(root, step, pressure);
    this.#playArpeggio(root, step, pressure, count);
    this.#playDrums(place, pressure);
    if (passage.melody && place % 2 === 0) {
      this.#playMelody(pressure < ENTRY.lead ? 'bell' : passage.melody, melody, place / 2);
    }
  }

  /** Strikes the chord once a bar, on its first step that was not skipped by a slow frame. */
  #playChord(root: number, bar: number, step: number): void {
    if (bar === this.#struckBar) return;
    this.#struckBar = bar;
    this.#chord = TRIAD.map((interval) =>
      this.#play('pad', fold(root + interval, FLOOR.pad), 1, STEPS_PER_BAR - 1 - step),
    );
  }

  #playBass(root: number, step: number, pressure: number): void {
    const line = this.theme.groove.bass[pressure < ENTRY.drivingBass ? 0 : 1];
    const length = lengthAt(line, step);
    if (length === 0 || pressure < ENTRY.bass) return;
    this.#play('bass', fold(root, FLOOR.bass) + Number(line[step]), 1, length - 0.3);
  }

  #playArpeggio(root: number, step: number, pressure: number, count: number): void {
    const { arpeggios } = this.theme.groove;
    const line = arpeggios[count % arpeggios.length]!;
    if (line[step] === '.' || (step % 2 === 1 && pressure < ENTRY.semiquavers)) return;
    const degree = fold(root, FLOOR.arpeggio) + Number(line[step]);
    this.#play(this.theme.arpeggioInstrument, degree, ACCENTS[step % STEPS_PER_BEAT]!);
  }

  #playMelody(instrument: InstrumentId, melody: string, quaver: number): void {
    const length = lengthAt(melody, quaver);
    if (length > 0) this.#play(instrument, degreeOf(melody[quaver]!), 1, 2 * length - 0.6);
  }

  #playDrums(place: number, pressure: number): void {
    const step = place % STEPS_PER_BAR;
    const stepsLeft = this.#passageSteps - place;
    const isLively = pressure >= ENTRY.fill;
    if (isLively && place === 0) this.#play('cymbal', 0, 1);
    // A roll that swells into the next passage.
    if (isLively && stepsLeft <= 6 && !this.theme.playsOnce) {
      this.#play('snare', 0, 1 - stepsLeft / 10);
      return;
    }
    for (const drum of DRUMS) {
      const stroke = this.theme.groove[drum][step]!;
      if (stroke === '.' || Number(stroke) > pressure * 10) continue;
      this.#play(drum, 0, ACCENTS[step % STEPS_PER_BEAT]!);
    }
  }

  #play(instrument: InstrumentId, degree: number, gain: number, steps = 0): Voice {
    const semitones = 12 * Math.floor(degree / OCTAVE) + SCALE[fold(degree, 0)]!;
    const note = { at: this.#at, cents: 100 * semitones, gain, hold: steps * this.stepSeconds };
    return this.#band.play(instrument, note);
  }
}
