import { afterEach, expect, it } from 'vitest';
import { userEvent } from 'vitest/browser';
import { game, makeInput } from '../../../src/engine/core/state/index.ts';
import { createControls } from '../../../src/engine/input/controls.ts';

const { phase } = game;
afterEach(() => {
  game.phase = phase;
  document.body.replaceChildren();
});

it('the page’s fields get their keys in flight, and the ship gets none of them', async () => {
  const listening = new AbortController();
  const controls = createControls(document.body, listening.signal);
  game.phase = 'playing';
  const [line, shadowed] = [document.createElement('input'), document.createElement('textarea')];
  const [editor, host] = [document.createElement('div'), document.createElement('div')];
  editor.contentEditable = 'true';
  host.attachShadow({ mode: 'open' }).append(shadowed);
  document.body.append(line, editor, host);

  for (const field of [line, shadowed, editor]) {
    field.focus();
    await userEvent.keyboard('a wide sword');
  }
  const input = makeInput();
  controls.sample(input);
  expect([line.value, shadowed.value, editor.textContent]).toEqual(Array(3).fill('a wide sword'));
  expect(input).toEqual(makeInput());

  editor.blur();
  await userEvent.keyboard('d');
  controls.sample(input);
  expect(input.moveX).toBeGreaterThan(0);
  listening.abort();
});
