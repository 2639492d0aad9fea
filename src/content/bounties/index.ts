// The rules of every bounty, each under its id. Their looks are listed in `looks.ts`.

export { outlaw } from './outlaw/rules.ts';
export { pyres } from './pyres/rules.ts';
export { sprint } from './sprint/rules.ts';
