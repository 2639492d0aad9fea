// The look of every type of mission, each under its id.

export * as beacons from './beacons/look.ts';
export * as chase from './chase/look.ts';
export * as convoy from './convoy/look.ts';
export * as exterminate from './exterminate/look.ts';
export * as extraction from './extraction/look.ts';
export * as gauntlet from './gauntlet/look.ts';
export * as holdout from './holdout/look.ts';
export * as infiltrate from './infiltrate/look.ts';
export * as scavenge from './scavenge/look.ts';
