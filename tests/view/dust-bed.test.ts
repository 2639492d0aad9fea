import { expect, it } from 'vitest';
import { world } from '../../src/engine/index.ts';
import { dustIn } from '../../src/game/dust/field.ts';
import { DustBed } from '../../src/view/sky/dust-bed.ts';
import { begin } from '../game/harness.ts';

it('the dust that the view keeps is the rules’ own, far away and in another sector too', () => {
  const bed = new DustBed();
  const columns = Array.from({ length: 300 }, (_, i) => i - 150);
  begin();
  for (const sector of [{}, { seed: world.seed + 1 }, { biomeId: 'rime' }, { biomeId: 'bloom' }]) {
    Object.assign(world, sector);
    bed.followSector();
    for (const column of columns.reverse())
      expect(bed.at(column, -3).seeded).toBe(dustIn(column, -3));
  }
});
