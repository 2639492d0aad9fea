// The look of every boss, each under its id.

export * as juggernaut from './juggernaut/look.ts';
export * as maelstrom from './maelstrom/look.ts';
export * as matriarch from './matriarch/look.ts';
export * as nautilus from './nautilus/look.ts';
export * as prism from './prism/look.ts';
export * as serpent from './serpent/look.ts';
