// The rules of every type of mission, each under its id. Their looks are listed in `looks.ts`.

export { beacons } from './beacons/rules.ts';
export { chase } from './chase/rules.ts';
export { convoy } from './convoy/rules.ts';
export { exterminate } from './exterminate/rules.ts';
export { extraction } from './extraction/rules.ts';
export { gauntlet } from './gauntlet/rules.ts';
export { holdout } from './holdout/rules.ts';
export { infiltrate } from './infiltrate/rules.ts';
export { scavenge } from './scavenge/rules.ts';
