// The rules of every kind of enemy, each under its id. Their looks are listed in `looks.ts`.

export { aegis } from './aegis/rules.ts';
export { augur } from './augur/rules.ts';
export { brood } from './brood/rules.ts';
export { egg } from './egg/rules.ts';
export { fuse } from './fuse/rules.ts';
export { grazer } from './grazer/rules.ts';
export { ironclad } from './ironclad/rules.ts';
export { lancer } from './lancer/rules.ts';
export { leech } from './leech/rules.ts';
export { lobber } from './lobber/rules.ts';
export { mender } from './mender/rules.ts';
export { mite } from './mite/rules.ts';
export { needle } from './needle/rules.ts';
export { nest } from './nest/rules.ts';
export { shears } from './shears/rules.ts';
export { sower } from './sower/rules.ts';
export { spitter } from './spitter/rules.ts';
export { wraith } from './wraith/rules.ts';
