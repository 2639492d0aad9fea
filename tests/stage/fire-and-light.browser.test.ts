import { expect, it } from 'vitest';
import { createFire, createLights } from '../../src/stage/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { rgbAt } from '../support/pixels.ts';
import { loseGpu, shoot, stageForTest } from '../support/stage.ts';

const pixel = (...rgb: number[]): ImageData =>
  new ImageData(new Uint8ClampedArray([...rgb, 255]), 1);

it.each(BACKENDS)(
  'on %s, a stage has its fire, lights and normal maps after a lost GPU, and the profiler switches them off',
  async (backend) => {
    const { stage, element, errors } = await stageForTest({ backend });
    const fire = stage.frame.use(createFire());
    const lights = stage.frame.use(createLights());
    lights.haze = 0;
    await stage.load({
      wall: { src: pixel(0, 60, 0), normals: pixel(128, 128, 255), density: 1 / 20 },
    });
    stage.onFrame(() => {
      fire.ball(-40, 0, 30);
      lights.add(40, 0, 60).height(50);
      stage.sprite('wall', 40, 0);
    });
    const shows = async (): Promise<boolean[]> => {
      const picture = await shoot(stage, 0.02);
      return [rgbAt(picture, 40, 45)[0] > 150, rgbAt(picture, 120, 45)[1] > 150];
    };
    expect(await shows()).toEqual([true, true]);
    await loseGpu(stage, element);
    expect(await shows()).toEqual([true, true]);
    expect(errors.splice(0).map(([source]) => source)).toEqual(['GPU lost']);

    await stage.showProfiler('expanded');
    const press = (label: string): void =>
      [...document.querySelectorAll<HTMLElement>('[aria-label=Layers] button')]
        .find(({ textContent }) => textContent.startsWith(label))!
        .click();
    press('fire');
    expect(await shows()).toEqual([false, true]);
    press('lights');
    expect(await shows()).toEqual([false, false]);
  },
);
