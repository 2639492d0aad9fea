import { expect, it } from 'vitest';
import { MODES } from '../../src/content/index.ts';
import { game } from '../../src/engine/index.ts';
import { IDLE, startHeadless } from '../../src/game/headless.ts';

it.each(Object.keys(MODES))(
  'a headless %s run stops at exactly the step asked for',
  async (mode) => {
    const playTo = await startHeadless({ seed: 'exact', mode }, IDLE);
    for (let step = 1; step <= 60; step++) {
      playTo(step);
      expect(game._simFrame).toBe(step);
    }
  },
);
