import { beforeEach, expect, it } from 'vitest';
import { ARSENAL, FUSIONS } from '../../src/content/index.ts';
import type { CardOffer } from '../../src/engine/core/state/index.ts';
import { game, ship } from '../../src/engine/index.ts';
import { describeCard } from '../../src/game/cards/describe.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { grantBuff } from '../../src/game/ship/buffs.ts';
import { arm, begin, take } from './harness.ts';

const face = (type: CardOffer['type'], id: string) => describeCard({ type, id, rarity: 'common' });
const numbers = (id: string) =>
  Object.fromEntries(
    face(id in FUSIONS ? 'fusion' : 'weapon', id).changes.map(({ label, after }) => [label, after]),
  );

beforeEach(() => begin());

it('a timed buff changes no number on a card', () => {
  const faces = () => [face('stat', 'prow'), face('weapon', 'pulse')];
  const plain = faces();
  for (const stat of ['meleeMult', 'damageMult', 'fireRateMult'] as const)
    grantBuff(stat, { stat, mode: 'percent', value: 1.5 }, 20);
  expect(ship.meleeMult).toBe(2.5);
  expect(faces()).toEqual(plain);
  expect(plain[0]!.changes).toContainEqual({ label: 'Ram damage', before: '100%', after: '160%' });
});

it('a weapon’s numbers go under their own names, and what never stops has no reload', () => {
  expect(numbers('rail')).toEqual({ Damage: '17', 'Reload, s': '1.15', 'Slug radius': '9' });
  expect(numbers('blades')).toEqual({ Damage: '15', Blades: '2', 'Orbit radius': '92' });
  for (const id of ['corona', 'sun', 'wake']) expect(numbers(id)).not.toHaveProperty('Reload, s');
});

it('whatever the multipliers, only seconds and numbers under ten have decimals', () => {
  for (const id of ['overcharge', 'resonator', 'autoloader'])
    for (const rarity of ['rare', 'epic'] as const) take('stat', id, rarity);
  for (const [label, value] of idsOf(ARSENAL).flatMap((id) => Object.entries(numbers(id))))
    expect(value).toMatch(label === 'Reload, s' ? /^\d(\.\d\d?)?$/ : /^×?(\d+|\d\.\d)$/);
});

it('a weapon says beforehand that its fusion is held or banished', () => {
  arm('pulse');
  expect(face('weapon', 'arc').description).not.toContain('fuse');
  arm('tempest');
  game.banished.add('ricochet');
  expect(face('weapon', 'arc').description).toContain(
    'Will not fuse with Pulse Cannon: Tempest is already held.',
  );
  expect(face('weapon', 'rail').description).toContain('Ricochet is banished');
  expect(face('weapon', 'pulse').description).not.toContain('fuse');
  arm('arc');
  arm('nova');
  expect(face('weapon', 'pulse').description).toBe(
    'Will not fuse with Arc Caster or Nova Coil: Tempest is already held.',
  );
});
