// The look of every fork, each under its id.

export * as gatling from './gatling/look.ts';
export * as splitter from './splitter/look.ts';
