import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { hashRules } from '../../scripts/build-id.ts';
import { BUILD_ID } from '../../src/engine/index.ts';

const CHECKOUT = {
  'src/engine/a.ts': 'one\ntwo\n',
  'src/content/b.ts': 'three',
  'src/game/c.ts': 'four',
  'src/ui/c.ts': 'four',
  'node_modules/@dimforge/rapier2d-compat/package.json': '{ "version": "1" }',
};

function idWith(changes: Partial<typeof CHECKOUT>): string {
  const root = mkdtempSync(join(tmpdir(), 'starwake-'));
  for (const [path, text] of Object.entries({ ...CHECKOUT, ...changes })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const id = hashRules(root);
  rmSync(root, { recursive: true });
  return id;
}

it('the engine carries the hash of this checkout’s rules', () => {
  expect(BUILD_ID).toBe(hashRules());
});

it.each(Object.keys(CHECKOUT).filter((path) => !path.startsWith('src/ui')))(
  'the id changes with %s',
  (path) => expect(idWith({ [path]: 'changed' })).not.toBe(idWith({})),
);

it('the id does not change with the interface, or with line endings', () => {
  expect(idWith({ 'src/ui/c.ts': '', 'src/engine/a.ts': 'one\r\ntwo\r\n' })).toBe(idWith({}));
});
