// The rules of every fork, each under its id. Their looks are listed in `looks.ts`.

export { gatling } from './gatling/rules.ts';
export { splitter } from './splitter/rules.ts';
