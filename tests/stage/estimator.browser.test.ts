import { expect, it, vi } from 'vitest';
import { PARTS } from '../../src/gpu/index.ts';
import { boxForTest, stageForTest } from '../support/stage.ts';

const control = (label: string): HTMLElement =>
  [...document.querySelectorAll<HTMLElement>('.diag button')].find(
    (each) => each.textContent === label,
  )!;
const noteOf = (label: string): string => control(label).nextElementSibling!.textContent;

it('with no timer, a button estimates each layer by switching it off, and puts it back', async () => {
  const getExtension = Reflect.get(WebGL2RenderingContext.prototype, 'getExtension');
  vi.spyOn(WebGL2RenderingContext.prototype, 'getExtension').mockImplementation(function (name) {
    return name.includes('timer_query') ? null : getExtension.call(this, name);
  });
  const { stage } = await stageForTest({ backend: 'webgl2', manual: false }, boxForTest());
  vi.restoreAllMocks();
  const off = PARTS.filter((part) => part !== 'sprites' && part !== 'threats');
  for (const part of off) stage.frame.hiddenParts.add(part);
  stage.onFrame(() => {
    for (let i = 0; i < 60; i++) stage.frame.world.glow(0, 0, 80);
    stage.frame.threats.shot(0, 0, 2);
  });
  await stage.showProfiler('expanded');
  control('Measure layers').click();

  await expect
    .poll(() => noteOf('Measure layers'), { timeout: 60_000 })
    .toMatch(/^est\. [\d.]+ in all/);
  const [heavy, light] = ['sprites', 'threats'].map((part) =>
    Number(/^est\. (.*)/.exec(noteOf(part))![1]),
  );
  expect(heavy).toBeGreaterThan(light!);
  expect([...stage.frame.hiddenParts].toSorted()).toEqual(off.toSorted());
});
