import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  dropBrackets,
  inlineTemporaries,
  sinkDeclarations,
} from '../../scripts/shaders/tidy-glsl.ts';
import { SEEDED } from '../engine/support.ts';

const OPERATORS = '|| && | ^ & == != < >= << >> + - * / %'.split(' ');

it('dropping brackets never changes what an expression means', () => {
  // Bracketed as naga does. JavaScript gives these operators the precedence that GLSL does.
  const { value } = fc.letrec<{ value: string }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      fc.constantFrom('a', 'b', 'c.x', '(a)', '2.5', '1e-9', '(-3.0)'),
      ...Array(4).fill(
        fc
          .tuple(tie('value'), fc.constantFrom(...OPERATORS), tie('value'))
          .map((all) => `(${all.join('')})`),
      ),
      fc.tuple(tie('value'), tie('value'), tie('value')).map(([a, b, c]) => `(${a}?${b}:${c})`),
      fc.tuple(tie('value'), tie('value')).map(([a, b]) => `max(${a},${b})`),
      tie('value').map((a) => `(-(${a}))`),
      tie('value').map((a) => `(box(${a})).x`),
    ),
  }));
  const scope = { a: 7, b: 3, c: { x: 11 }, max: Math.max, box: (x) => ({ x }) };
  const bodies = fc.sample(value, { ...SEEDED, numRuns: 1500 }).map((each) => `return(${each});`);
  const run = (all) => runInNewContext(`[${all.map((body) => `(()=>{${body}})()`).join()}]`, scope);
  const tidied = bodies.map(dropBrackets);
  expect(run(tidied)).toEqual(run(bodies));
  expect(tidied.join().length).toBeLessThan(0.9 * bodies.join().length);
});

it('a temporary is not moved past a write', () => {
  const glsl = (between) => `void f() {\n float _e1 = a;\n ${between}\n b = _e1;\n}`;
  expect(inlineTemporaries(glsl('float c = 2.0;'))).toContain('b = (a);');
  expect(inlineTemporaries(glsl('a = 2.0;'))).toBe(glsl('a = 2.0;'));
});

it('a declaration sinks only to a line that sets it for all its readers', () => {
  const glsl = (...lines) => ['void f() {', ' float a = 0.0;', ...lines, '}'].join('\n');
  expect(sinkDeclarations(glsl(' a = b;', ' c = a;'))).toBe(
    'void f() {\n float a = b;\n c = a;\n}',
  );
  for (const kept of [glsl(' a = (a + b);'), glsl(' if (b) {', '  a = b;', ' }', ' c = a;')])
    expect(sinkDeclarations(kept)).toBe(kept);
});
