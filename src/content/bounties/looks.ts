// The look of every bounty, each under its id.

export * as outlaw from './outlaw/look.ts';
export * as pyres from './pyres/look.ts';
export * as sprint from './sprint/look.ts';
