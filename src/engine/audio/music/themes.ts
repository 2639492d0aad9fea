import type { Mood, MusicScene } from '../scene.ts';
import { type Groove, strain, type Theme } from './theme.ts';

const CRUISE: Groove = {
  bass: ['0-----0-----4---', '0-0.0-7.0-0.4-7.'],
  arpeggios: ['0247424702479742', '7.4.2.47.4.2.947', '0479047904790474'],
  kick: '3...5...3...5..9',
  snare: '....5.......5.9.',
  hat: '7.287.287.287.28',
};

const STRUT: Groove = {
  bass: ['0--.....0-..6-7-', '0-.0..7.0-.4.67.'],
  arpeggios: ['4.74.24.7.96.74.', '0.46.76.4.26.42.', '9764.7642.6420.4'],
  kick: '3..7..5...3..8..',
  snare: '....4..9.8..4..9',
  hat: '2.682.682.682868',
};

const DRIFT: Groove = {
  bass: ['0-----------4---', '0--0--0-7--4--0-'],
  arpeggios: ['0.4.7.9.7.4.9.7.', '9747942797479420', '047.947.047.9.74'],
  kick: '3.....5....8..7.',
  snare: '........4......9',
  hat: '..2.6.28..2.6828',
};

const GALLOP: Groove = {
  bass: ['0--0--0-0--0--4-', '0.000.000.007.40'],
  arpeggios: ['7470747074709742', '0.72.74.70.72.94', '2479747924797420'],
  kick: '3...4...3.8.4...',
  snare: '....5....9..5..8',
  hat: '6.276.276.276.27',
};

const SIEGE: Groove = {
  bass: ['0-.0-.0-0-.0-.1-', '00.00.7.00.00.10'],
  arpeggios: ['7407407407407424', '0707272747472727', '9749749749749720'],
  kick: '0..0..0.0..8..0.',
  snare: '....0.....9.0.98',
  hat: '0808080808080808',
};

const DASH: Groove = {
  bass: ['0-7-0-7-0-7-0-7-', '0.7.0.770.7.0.47'],
  arpeggios: ['0247924797429742', '9742974297420247', '0742947207429479'],
  kick: '0...0...0...0...',
  snare: '....0.......0..0',
  hat: '0.000.000.000.00',
};

const CADENCE: Groove = {
  bass: ['0---------------', '0---------------'],
  arpeggios: ['0.2.4.7.9.......'],
  kick: '5...............',
  snare: '................',
  hat: '................',
};

/** One for each biome. */
const FLIGHT: readonly Theme[] = [
  // B minor.
  {
    bpm: 112,
    pressure: [0, 1],
    groove: CRUISE,
    arpeggioInstrument: 'pluck',
    strains: [
      strain('BGDABGEF', 'B--df--e|d---B-.B|A--df--a|e-----..|B--df--b|a-g-f-d-|e--fg-e-|f---c-..'),
      strain('GABDGAFB', 'b--ag-f-|e--fe-c-|d--ef-b-|a---f-..|b--ag-d-|e--fa-e-|c--ef-c-|B-----..'),
    ],
  },
  // E Dorian.
  {
    bpm: 104,
    pressure: [0, 1],
    groove: STRUT,
    arpeggioInstrument: 'reed',
    strains: [
      strain('EAEAGDAE', 'e.eg-eB-|c--A--..|e.eg-ab-|a--e--..|b.ba-gd-|f.fe-dA-|c-e-a-c-|e-----..'),
      strain('GAEEGABA', 'd-g-b--g|a-e-c-e-|g--fe-B-|e---..Bd|g-b-d--g|a-e-c--e|f--dB-d-|c---A-..'),
    ],
  },
  // G Lydian.
  {
    bpm: 96,
    pressure: [0, 1],
    groove: DRIFT,
    arpeggioInstrument: 'glass',
    strains: [
      strain('GAGABDAG', 'd-----cB|c---e---|d---g-f-|e-----..|f-----ed|f---a---|e---c-A-|B-----..'),
      strain('EFGAEDAG', 'g--f--e-|c--f--a-|b-----ag|a---e-..|g--f--B-|d--f--a-|e--c--e-|d-----..'),
    ],
  },
  // A Mixolydian.
  {
    bpm: 124,
    pressure: [0, 1],
    groove: GALLOP,
    arpeggioInstrument: 'pluck',
    strains: [
      strain('AGDAAGEA', 'A.Ae-.ec|d-B-G-B-|A.Af-.fd|e-----..|A.Ae-.ea|g-d-B-d-|e-g-f-d-|e---A-..'),
      strain('DEGADBGA', 'f--a--f-|g--b--g-|d--g-ab-|a---e-..|f--a--d-|f--b--f-|g-f-e-d-|c---A-..'),
    ],
  },
];

const THEMES: Record<Exclude<Mood, 'flight'>, Theme> = {
  title: {
    bpm: 80,
    pressure: [0.15, 0.15],
    groove: DRIFT,
    arpeggioInstrument: 'glass',
    strains: [
      strain('DGBADGEA', 'A---d-e-|f-----d-|f---e-d-|e-----..|A---d-e-|f---b-a-|g---f-d-|e-----..'),
      strain('BGDAEGAD', 'b---a-f-|g-----d-|f---a-f-|e-----..|g---f-e-|d---B-d-|e---c-A-|d-----..'),
    ],
  },
  // F sharp Phrygian.
  boss: {
    bpm: 140,
    pressure: [0.7, 1],
    groove: SIEGE,
    arpeggioInstrument: 'reed',
    strains: [
      strain('FFGFFFGE', 'F---c-F-|A-GF-EF-|G---d-B-|c-----..|f---c-f-|a-gf-ec-|d--B--G-|E--G--B-'),
      strain('BGFFBGEF', 'b--f--d-|g--d--B-|c-dc-Ac-|f-----..|b--f--b-|b-a-g-d-|e-fg-fe-|f---g-f-'),
    ],
  },
  starPower: {
    bpm: 156,
    pressure: [1, 1],
    groove: DASH,
    arpeggioInstrument: 'glass',
    strains: [
      strain('DABGDAGA', 'dfa-afa-|e-a-ece-|dfb-bfb-|g-b-agfe|dfa-afd-|cea-aec-|Bdg-b-g-|a-e-a-..'),
      strain('GAFBGADD', 'b-b-ag-b|a-a-ge-a|a-f-cf-a|b---f-d-|g-g-fg-b|a-e-fg-e|f-a-d-f-|d-----..'),
    ],
  },
  win: {
    bpm: 144,
    pressure: [0.6, 0.6],
    groove: CADENCE,
    arpeggioInstrument: 'glass',
    playsOnce: true,
    strains: [strain('GADD', 'GBd-GBd-|Ace-Ace-|f--ef-a-|d-------')],
  },
  // Its first bar is left to the explosion.
  death: {
    bpm: 132,
    pressure: [0.15, 0.15],
    groove: CADENCE,
    arpeggioInstrument: 'pluck',
    playsOnce: true,
    strains: [strain('.EFB', '........|g---f-e-|c---d-c-|B-------')],
  },
};

/** The theme that a scene calls for. */
export function themeOf({ mood, biome }: MusicScene): Theme {
  return mood === 'flight' ? FLIGHT.at(biome % FLIGHT.length)! : THEMES[mood];
}
