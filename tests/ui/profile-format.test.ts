import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { game, ship } from '../../src/engine/index.ts';
import { IDLE, startHeadless } from '../../src/game/headless.ts';
import { freshProfile, parseProfile, readProfileFile } from '../../src/ui/profile/format.ts';
import { hullOf, savedRuns } from '../../src/ui/profile/progress.ts';

const SAMPLE = readFileSync(new URL('fixtures/profile-1.json', import.meta.url), 'utf8');
const edited = (fields: object) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
const read = (text: string) => readProfileFile(new Blob([text]));

describe('the sample of version 1', () => {
  it('opens with nothing lost', () => {
    expect(parseProfile(SAMPLE).profile).toMatchObject(JSON.parse(SAMPLE));
  });

  it('has a saved run that goes on in its second sector', async () => {
    const { runDef } = savedRuns(parseProfile(SAMPLE).profile!)[0]!.saved;
    await startHeadless(runDef, IDLE);
    expect([game.sector, ship.hullId]).toEqual([2, 'dart']);
    expect(ship.weapons).toMatchObject(runDef.carry!.weapons);
  });

  it.each([
    ['a byte-order mark', `\uFEFF${SAMPLE}`],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(SAMPLE), null, '\t')],
    ['spaces up to exactly 1 MB', SAMPLE + ' '.repeat(1_000_000 - Buffer.byteLength(SAMPLE))],
  ])('reads the same with %s', async (_, text) => {
    expect(await read(text)).toEqual({ profile: parseProfile(SAMPLE).profile });
  });
});

it('what a profile leaves out takes its default', () => {
  expect(parseProfile('{"format":"starwake-profile","version":1,"salvage":0}').profile).toEqual(
    freshProfile(),
  );
});

it('a profile that names a hull that is gone or locked flies the first', () => {
  const hulls = ['zeppelin', 'halo', 'dart'].map((hull) =>
    hullOf(parseProfile(edited({ hull })).profile!),
  );
  expect(hulls).toEqual(['kestrel', 'kestrel', 'dart']);
});

it.each([
  ['nothing', '', 'is not a Starwake profile'],
  ['other JSON', '{"version":1,"name":"a package"}', 'is not a Starwake profile'],
  ['half a profile', SAMPLE.slice(0, SAMPLE.length / 2), 'is cut short'],
  ['a later version', edited({ version: 2, salvage: 'all new' }), 'newer release'],
  ['its version as text', edited({ version: '1' }), 'at version'],
  ['negative salvage', edited({ salvage: -1 }), 'at salvage'],
  ['one key for two actions', SAMPLE.replace('"KeyJ"', '"KeyW"'), 'at settings.bindings'],
  ['Escape as a binding', SAMPLE.replace('"KeyJ"', '"Escape"'), 'at settings.bindings.boost.1'],
  [
    'a weapon that does not exist',
    SAMPLE.replace('"id": "rail"', '"id": "wand"'),
    'at runs.0.saved.runDef.carry',
  ],
  ['more than 1 MB', SAMPLE.padEnd(1_000_001), 'limit of 1 MB'],
])('a file with %s is refused, with the cause', async (_, text, cause) => {
  expect(await read(text)).toEqual({ refusal: expect.stringContaining(cause) });
});

describe('any input gives a profile that can be stored again, or a short refusal', () => {
  function expectSound(text: string): void {
    const { profile, refusal } = parseProfile(text);
    const again = JSON.stringify(profile);
    if (profile) expect(JSON.stringify(parseProfile(again).profile)).toBe(again);
    else expect(refusal).toMatch(/^(is|has|comes) (?!.*undefined).{10,120}$/s);
  }

  const pathsOf = (value: unknown): string[][] =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...pathsOf(inner).map((path) => [key, ...path]),
        ])
      : [];

  it('whatever text it is', () => {
    const cut = fc.nat(SAMPLE.length).map((length) => SAMPLE.slice(0, length));
    fc.assert(fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), cut), expectSound), {
      seed: 1,
      numRuns: 300,
    });
  });

  it('whatever is put in place of any part of the sample', () => {
    const path = fc.constantFrom(...pathsOf(JSON.parse(SAMPLE)));
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined), fc.double());
    fc.assert(
      fc.property(path, value, (keys, replacement) => {
        const json = JSON.parse(SAMPLE);
        keys.slice(0, -1).reduce((part, key) => part[key], json)[keys.at(-1)!] = replacement;
        expectSound(JSON.stringify(json));
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});
