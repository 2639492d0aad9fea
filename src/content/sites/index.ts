// The rules of every kind of site, each under its id. Their looks are listed in `looks.ts`.

export { depot } from './depot/rules.ts';
export { disco } from './disco/rules.ts';
export { event } from './event/rules.ts';
export { garden } from './garden/rules.ts';
export { puddles } from './puddles/rules.ts';
export { pylons } from './pylons/rules.ts';
export { regen } from './regen/rules.ts';
export { shoal } from './shoal/rules.ts';
export { sigil } from './sigil/rules.ts';
export { wreck } from './wreck/rules.ts';
