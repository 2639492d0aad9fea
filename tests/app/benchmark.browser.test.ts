import '../../src/ui/styles/index.css';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { createBenchmark } from '../../src/app/benchmark/index.ts';
import * as engine from '../../src/engine/index.ts';
import { initPerfFlags } from '../../src/engine/platform/perf-flags.ts';
import { runner } from '../../src/engine/run/rules.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { createStage } from '../../src/stage/index.ts';
import { until } from '../support/rig.ts';

const root = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'ui' }));
const display = await createStage(document.createElement('div'), { manual: true });
const close = vi.fn();
const { element } = createBenchmark(display, close);

const status = () => element.querySelector('[role=status]')!.textContent;
const findButton = (label: string) =>
  [...element.querySelectorAll('button')].find(
    (each) => !each.hidden && each.firstChild!.textContent === label,
  );
const titleState = () => [
  engine.hashState(),
  engine.game.runDef,
  runner.rules,
  display.isDrawing && display.renderer.backend,
];

beforeAll(() => {
  root.append(element);
  element.hidden = false;
  engine.setDimensions(160, 90);
  engine.setRules(STARWAKE);
  engine.game.runDef.hull = 'dart';
  initPerfFlags();
  // Half a second passes in every frame, as on a device that can hold nothing.
  const request = requestAnimationFrame;
  let now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback: FrameRequestCallback) =>
    request(() => callback((now += 500))),
  );
});
afterAll(() => {
  vi.unstubAllGlobals();
  display.destroy();
});

it('a device that holds nothing is told so; the page sees no run, and the title is left as it was', async () => {
  const before = titleState();
  findButton('Start')!.click();
  await until(() => engine.world.enemies.length > 0 && engine.game._simFrame > 0);
  expect(status()).toBe('Part 2 of 2: trying 1,000 enemies');
  expect(engine.game.phase).toBe('menu');

  await until(() => findButton('Back') !== undefined);
  expect(status()).toContain('held nothing that was tried at 30 frames a second');
  expect(titleState()).toEqual(before);

  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  findButton('Copy report')!.click();
  expect(write.mock.lastCall![0]).toMatch(
    /not even 12,500\n {2}100,000: [^]*not even 125\n {2}1,000: /,
  );
});

it('stopped on the way, it claims no result and gives the GPU back; only then does Back close it', async () => {
  const before = titleState();
  findButton('Start')!.click();
  await until(() => !display.isDrawing);
  findButton('Stop')!.click();
  await until(() => findButton('Back') !== undefined);
  expect(status()).toContain('no result');
  expect(findButton('Copy report')).toBeUndefined();
  expect(titleState()).toEqual(before);

  expect(close).not.toHaveBeenCalled();
  findButton('Back')!.click();
  expect(close).toHaveBeenCalledOnce();
});
