import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

/** Runs a module in plain Node, where the package's own name resolves through its `exports`. */
function runInNode(source: string): unknown {
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', source], { encoding: 'utf8' }),
  );
}

it('the built `starwake/engine` flies a ship in Node', () => {
  const result = runInNode(`
    import * as engine from 'starwake/engine';
    await engine.initPhysics();
    engine.startNewGame({ seed: 'node' });
    engine.playerInput.moveX = engine.AXIS_MAX;
    for (let frame = 0; frame <= 60; frame++) engine.gameLoopTick((frame * 1000) / 60);
    console.log(JSON.stringify({ steps: engine.game._simFrame, hasMoved: engine.ship.x > 0 }));
  `);
  expect(result).toEqual({ steps: 60, hasMoved: true });
});

it('the built `starwake/gpu` fills a frame and chooses a back end in Node', () => {
  const result = runInNode(`
    import { chooseBackend, createFrame, createRenderer, PARTICLE_KINDS } from 'starwake/gpu';
    const frame = createFrame(PARTICLE_KINDS);
    frame.burst('spark', 0, 0, 10);
    const { backend } = chooseBackend({ webgpu: 'hardware', gpuClass: 'discrete', mobile: false });
    console.log(JSON.stringify([frame.lists.effects.count, backend, typeof createRenderer]));
  `);
  expect(result).toEqual([1, 'webgpu', 'function']);
});

it('each entry point has its types', () => {
  for (const { types } of Object.values(manifest.exports).filter(
    (each) => typeof each !== 'string',
  ))
    expect(existsSync(types), types).toBe(true);
});
