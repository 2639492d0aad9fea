// The look of every kind of site, each under its id.

export * as depot from './depot/look.ts';
export * as disco from './disco/look.ts';
export * as event from './event/look.ts';
export * as garden from './garden/look.ts';
export * as puddles from './puddles/look.ts';
export * as pylons from './pylons/look.ts';
export * as regen from './regen/look.ts';
export * as shoal from './shoal/look.ts';
export * as sigil from './sigil/look.ts';
export * as wreck from './wreck/look.ts';
