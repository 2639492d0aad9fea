// The rules of every boss, each under its id. Their looks are listed in `looks.ts`.

export { juggernaut } from './juggernaut/rules.ts';
export { maelstrom } from './maelstrom/rules.ts';
export { matriarch } from './matriarch/rules.ts';
export { nautilus } from './nautilus/rules.ts';
export { prism } from './prism/rules.ts';
export { serpent } from './serpent/rules.ts';
