// The rows that race the renderer against the peers, and against itself.

import { show } from '../lib/figures.ts';
import { type Entrant, race } from '../lib/race.ts';
import type { Row } from '../lib/row.ts';

const sparks = (library: Entrant['library'], count: number): Entrant => ({
  library,
  scene: 'sparks',
  count,
});

function sparkField(
  count: number,
): Record<'WebGPU' | 'WebGL2' | 'PixiJS' | 'three.js' | 'Babylon.js', Entrant> {
  return {
    WebGPU: sparks('starwake', count),
    WebGL2: { ...sparks('starwake', count), backend: 'webgl2' },
    PixiJS: sparks('pixi', count),
    'three.js': sparks('three', count),
    'Babylon.js': sparks('babylon', count),
  };
}

export const SPARKS_1M: Row = {
  about: '1,000,000 sparks beside the peers',
  async run(run) {
    const ms = await race(run, sparkField(run.things(1_000_000)), {
      frames: 1,
      reference: 'PixiJS',
    });
    const fastest = Math.min(ms.PixiJS, ms['three.js'], ms['Babylon.js']);
    run.report.atMost('WebGPU ÷ PixiJS, 1,000,000 sparks', ms.WebGPU / ms.PixiJS, 0.08);
    run.report.atMost('WebGPU ÷ the fastest peer', ms.WebGPU / fastest, 0.25);
  },
};

export const SPARKS_100K: Row = {
  about: '100,000 sparks beside the peers',
  async run(run) {
    // Never cut down: this is the count at which the pictures can best be told apart.
    const ms = await race(run, sparkField(100_000), { frames: 3, reference: 'PixiJS' });
    run.report.atMost('WebGPU ÷ PixiJS, 100,000 sparks', ms.WebGPU / ms.PixiJS, 0.2);
    run.report.atMost('WebGL2 ÷ PixiJS, 100,000 sparks', ms.WebGL2 / ms.PixiJS, 0.7);
  },
};

export const GROWTH: Row = {
  about: 'Cost follows the live particles, and not the pool (WebGPU)',
  async run(run) {
    const million = run.things(1_000_000);
    const many = await race(
      run,
      { '1,000,000': sparks('starwake', million), '4,000,000': sparks('starwake', 4 * million) },
      { frames: 1 },
    );
    run.report.atMost('4,000,000 ÷ 1,000,000', many['4,000,000'] / many['1,000,000'], 4.5);

    const inPool = (pool: number): Entrant => ({ ...sparks('starwake', 1000), pool });
    const few = await race(
      run,
      { '1,000 of 10,000': inPool(10_000), '1,000 of 1,000,000': inPool(1_000_000) },
      { frames: 9, reference: '1,000 of 10,000' },
    );
    run.report.atMost(
      'The large pool ÷ the small',
      few['1,000 of 1,000,000'] / few['1,000 of 10,000'],
      1.2,
    );
  },
};

export const SPRITES: Row = {
  about: '10,000 rotating sprites beside PixiJS',
  async run(run) {
    const work = { scene: 'sprites', count: run.things(10_000) } as const;
    const ms = await race(
      run,
      {
        WebGPU: { ...work, library: 'starwake' },
        WebGL2: { ...work, library: 'starwake', backend: 'webgl2' },
        PixiJS: { ...work, library: 'pixi' },
      },
      { frames: 3, reference: 'PixiJS' },
    );
    for (const ours of ['WebGPU', 'WebGL2'] as const)
      run.report.atMost(
        `${ours} ÷ PixiJS, ${show(work.count)} sprites`,
        ms[ours] / ms.PixiJS,
        1.15,
      );
  },
};

export const TEXTURED: Row = {
  about: '100,000 textured particles with curves beside @pixi/particle-emitter',
  async run(run) {
    const work = { scene: 'textured', count: run.things(100_000) } as const;
    const script = { WebGPU: NaN, WebGL2: NaN, Pixi: NaN };
    const ms = await race(
      run,
      {
        WebGPU: { ...work, library: 'effect' },
        WebGL2: { ...work, library: 'effect', backend: 'webgl2' },
        Pixi: { ...work, library: 'emitter' },
      },
      { frames: 3, reference: 'Pixi', onScript: (name, time) => (script[name] = time) },
    );
    for (const [name, time] of Object.entries(script))
      run.report.note(`${name}, ms of JavaScript`, time);
    for (const ours of ['WebGPU', 'WebGL2'] as const) {
      run.report.atMost(`${ours} ÷ Pixi's emitter, a frame`, ms[ours] / ms.Pixi, 0.5);
      run.report.atMost(`${ours} ÷ Pixi's emitter, JavaScript`, script[ours] / script.Pixi, 0.02);
    }
  },
};
