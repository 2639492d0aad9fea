import { expect, it, vi } from 'vitest';
import { FUSIONS } from '../../src/content/index.ts';
import { Sig } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { play } from '../game/harness.ts';
import { beginMelee } from '../game/melee.ts';

type Game = [typeof import('../game/harness.ts'), typeof import('../../src/engine/index.ts')];

it('gives one seed one hash, in fresh modules and after other runs', async () => {
  const hashOf = ([harness, engine]: Game, seed: string) => {
    harness.beginRun('harrier', seed);
    harness.toughen();
    for (const id of ['wildfire', 'blades', 'meteor'] as const) harness.arm(id);
    engine.game.xp = -1e6;
    harness.play(25, () =>
      harness.steer(1, engine.game.time % 4 < 2 ? 1 : -1, engine.ship.heat < 50),
    );
    expect(engine.game.kills).toBeGreaterThan(10);
    return engine.hashState();
  };
  const load = async (): Promise<Game> => [
    await import('../game/harness.ts'),
    await import('../../src/engine/index.ts'),
  ];

  const used = await load();
  beginMelee(idsOf(FUSIONS), 'prism');
  play(3);
  const other = hashOf(used, 'other');
  const afterOthers = hashOf(used, 'same');
  vi.resetModules();
  const fresh = await load();
  expect(fresh[1].Sig).not.toBe(Sig);
  expect(hashOf(fresh, 'same')).toBe(afterOthers);
  expect(other).not.toBe(afterOthers);
});
