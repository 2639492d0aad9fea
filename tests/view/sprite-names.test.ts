import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SPRITES } from '../../src/view/art/sprites.ts';

it('no look’s sprite is replaced in the atlas by another of the same name', async () => {
  const indexes = readdirSync('src/content', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /.looks\.ts$/.test(path),
  );
  const looks: { sprites?: object }[] = [];
  for (const path of indexes)
    looks.push(...Object.values<object>(await import(`../../src/content/${path}`)));
  const sprites = looks.flatMap(({ sprites = {} }) => Object.entries(sprites));
  const replaced = sprites.filter(
    ([name, recipe]) => SPRITES[name as keyof typeof SPRITES] !== recipe,
  );
  expect(sprites.length).toBeGreaterThan(50);
  expect(replaced.map(([name]) => name)).toEqual([]);
});
