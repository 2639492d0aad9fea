import { expect, it } from 'vitest';
import { CHAPTERS } from '../../src/ui/pages/codex/entries.ts';

it('no two entries share an id, so one find never reveals another', () => {
  const ids = Object.values(CHAPTERS).flatMap((chapter) => chapter.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
