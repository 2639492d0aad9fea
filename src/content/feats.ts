import type { FeatDef } from '../game/catalog/feat.ts';
import type { MeasureId } from './measures.ts';

type Feat = FeatDef<MeasureId>;

/** A feat that asks for an amount of a measure. */
const feat = (name: string, measure: MeasureId, goal: number, reward: Feat['reward']): Feat => ({
  name,
  measure,
  goal,
  reward,
});
const inOneRun: typeof feat = (...row) => ({ ...feat(...row), over: 'run' });
const inAll: typeof feat = (...row) => ({ ...feat(...row), over: 'career' });

const TABLE = {
  skittles: feat('Skittles', 'boostRams', 40, 'wedge'),
  snowplough: feat('Snowplough', 'boostRams', 200, 'mirrorProw'),
  batteringRam: inAll('Battering Ram', 'rams', 2500, 'flail'),
  billiards: inAll('Billiards', 'bowled', 50_000, 'slingshot'),
  nutcracker: inAll('Nutcracker', 'cracked', 80_000, 'drillBit'),
  headbutt: feat('Headbutt', 'rammedBosses', 1, 'coupDeGrace'),
  bluntInstrument: feat('Blunt Instrument', 'ramWin', 50, 500),
  unstoppable: inAll('Unstoppable Force', 'rams', 200_000, 1000),

  kindling: inAll('Kindling', 'loops', 20, 'sifter'),
  ringmaster: inAll('Ringmaster', 'loops', 400, 'sickle'),
  bonfire: feat('Bonfire', 'loopDust', 22, 'snare'),
  firestorm: feat('Firestorm', 'loopKills', 750, 'contagion'),
  burntOffering: feat('Burnt Offering', 'burntBosses', 1, 'afterglow'),
  arsonist: feat('Arsonist', 'loopWin', 50, 500),
  ashes: inAll('Ashes to Ashes', 'dust', 75_000, 1000),

  runningHot: inAll('Running Hot', 'hotSeconds', 250, 'mirage'),
  flameout: inAll('Flameout', 'stalls', 5, 'radiator'),
  escapeVelocity: feat('Escape Velocity', 'topSpeed', 900, 'blackIce'),
  untouched: feat('Untouched', 'unhurt', 120, 'bloodFuel'),
  longHaul: inAll('Long Haul', 'distance', 3750, 'longKeel'),
  cometChaser: inAll('Comet Chaser', 'comets', 45, 'meteorShower'),
  fullCircle: inAll('Full Circle', 'rings', 100, 'highRoller'),
  magpie: inAll('Magpie', 'gems', 700, 'pointBlank'),

  pestControl: inOneRun('Pest Control', 'kills', 1500, 'torpedo'),
  attrition: inAll('Attrition', 'kills', 700_000, 'shellShock'),
  extinction: inAll('Extinction Event', 'kills', 5_000_000, 1000),
  bigGame: inAll('Big Game', 'elites', 200, 'longLens'),
  giantKiller: inAll('Giant Killer', 'bosses', 25, 'titans'),
  unbroken: feat('Unbroken', 'streak', 15_000, 'fireworks'),
  byAThread: feat('By a Thread', 'narrowKills', 1, 'closeShave'),
  eightFigures: inOneRun('Eight Figures', 'score', 10_000_000, 'ramjet'),
  offTheChart: inOneRun('Off the Chart', 'score', 100_000_000, 1000),
  alchemist: feat('Alchemist', 'fusions', 2, 'emptyRack'),
  curator: feat('Curator', 'artifacts', 10, 'coldIron'),

  contractor: inAll('Contractor', 'missions', 6, 'siegeMode'),
  oldHand: inAll('Old Hand', 'missions', 45, 'blackout'),
  deepSpace: feat('Deep Space', 'sector', 4, 'whirlpool'),
  clockingIn: feat('Clocking In', 'dailySector', 3, 'stampede'),
  homecoming: feat('Homecoming', 'wins', 1, 'eggshell'),
  noSecondChance: feat('No Second Chance', 'cleanWin', 1, 'thirst'),
  hardWay: feat('The Hard Way', 'hardWins', 1, 'fastForward'),
  fleet: feat('Small Fleet', 'hulls', 5, 'overclock'),
  naturalist: feat('Naturalist', 'found', 120, 'specialist'),
  lastStand: feat('Last Stand', 'hordeMinutes', 10, 'hotRod'),
  hordeBreaker: feat('Horde Breaker', 'hordeRounds', 4, 1000),
  strangeDays: feat('Strange Days', 'mutatedWin', 3, 500),
  halfwayUp: feat('Halfway Up', 'topRung', 5, 500),
  summit: feat('Summit', 'topRung', 10, 1000),
  allRounder: feat('All-Rounder', 'hullsWon', 8, 1000),
  starwake: feat('Starwake', 'rungsWon', 80, 5000),
};

/** The id of a feat. */
export type FeatId = keyof typeof TABLE;

/** Every feat. A profile keeps those that it has earned by id, so a goal may be changed freely. */
export const FEATS: Record<FeatId, Feat> = TABLE;

/** The ids of all that feats unlock: weapons, cards, artifacts, hulls and mutators. */
export const LOCKABLE: readonly string[] = Object.values(FEATS).flatMap(({ reward }) =>
  typeof reward === 'string' ? reward : [],
);
