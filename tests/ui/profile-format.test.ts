import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ship } from '../../src/engine/index.ts';
import { hullOf } from '../../src/game/career/hulls.ts';
import { MAX_SAVED_RUNS, savedRuns } from '../../src/game/career/runs.ts';
import { IDLE, startHeadless } from '../../src/game/headless.ts';
import { voyage } from '../../src/game/state.ts';
import {
  freshProfile,
  parseProfile,
  readProfileFile,
  writeProfile,
} from '../../src/ui/profile/format.ts';

const SAMPLE = readFileSync(new URL('fixtures/profile-1.json', import.meta.url), 'utf8');
const edited = (fields: object) => JSON.stringify({ ...JSON.parse(SAMPLE), ...fields });
const read = (text: string) => readProfileFile(new Blob([text]));

describe('the sample of version 1', () => {
  it('opens with nothing lost', () => {
    expect(parseProfile(SAMPLE).profile).toMatchObject({ ...JSON.parse(SAMPLE), version: 2 });
  });

  it('has a saved run that goes on in its second sector', async () => {
    const { runDef } = savedRuns(parseProfile(SAMPLE).profile!)[0]!.saved;
    await startHeadless(runDef, IDLE);
    expect([voyage().sector, ship.hullId]).toEqual([2, 'dart']);
    expect(ship.weapons).toMatchObject(runDef.carry!.weapons);
  });

  it.each([
    ['a byte-order mark', `\uFEFF${SAMPLE}`],
    ['CRLF', SAMPLE.replaceAll('\n', '\r\n')],
    ['tabs', JSON.stringify(JSON.parse(SAMPLE), null, '\t')],
    ['spaces up to exactly 32 MB', SAMPLE + ' '.repeat(32_000_000 - Buffer.byteLength(SAMPLE))],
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
  ['a later version', edited({ version: 3, salvage: 'all new' }), 'newer release'],
  ['its version as text', edited({ version: '1' }), 'at version'],
  ['more than 32 MB', SAMPLE.padEnd(32_000_001), 'limit of 32 MB'],
])('a file with %s is refused, with the cause', async (_, text, cause) => {
  expect(await read(text)).toEqual({ refusal: expect.stringContaining(cause) });
});

describe('a bad part costs only itself:', () => {
  const whole = parseProfile(SAMPLE).profile!;
  const { bindings } = freshProfile().settings;
  const plainKeys = { settings: { ...whole.settings, bindings } };

  it.each([
    ['the field “salvage”', edited({ salvage: -1 }), { salvage: 0 }],
    ['the field “salvage”', edited({ salvage: undefined }), { salvage: 0 }],
    ['an entry of “unlocked”', edited({ unlocked: [7, 'dart'] }), {}],
    ['the records of “hard”', edited({ records: { ...whole.records, hard: {} } }), {}],
    ['saved run 1', edited({ runs: [null, ...whole.runs] }), {}],
    ['the setting “bindings”', SAMPLE.replace('"KeyJ"', '"KeyW"'), plainKeys],
    ['the setting “bindings”', SAMPLE.replace('"KeyJ"', '"Escape"'), plainKeys],
  ])('%s', async (damage, text, changed) => {
    expect(await read(text)).toEqual({ profile: { ...whole, ...changed }, damage });
  });

  it('one checkpoint of ten', () => {
    const runs = Array.from({ length: 10 }, (_, i) => ({
      ...structuredClone(savedRuns(whole)[0]!),
      id: `run ${i}`,
    }));
    runs[6]!.saved.runDef.carry!.weapons[0]!.id = 'wand';
    const { profile, damage } = parseProfile(edited({ salvage: 9000, runs }));
    expect([profile!.salvage, damage]).toEqual([9000, 'saved run 7']);
    expect(profile!.runs).toEqual(runs.map((run, i) => (i === 6 ? { ...run, saved: null } : run)));
  });
});

it('ten saves, each as long as a save can be, are imported as they were exported', async () => {
  const profile = parseProfile(SAMPLE).profile!;
  const run = savedRuns(profile)[0]!;
  const carry = run.saved.runDef.carry!;
  const sample = {
    time: 1e5 / 3,
    sector: 1,
    level: 1000,
    kills: 1e9,
    enemies: 20_000,
    hull: 1 / 3,
  };
  carry.totals.history = Array(10_000).fill(sample);
  carry.picks = Array(10_000).fill({ type: 'artifact', id: 'secondThoughts', rarity: 'legendary' });
  carry.modifiers = Array(2000).fill({
    source: 'trophyRack',
    stat: 'damageMult',
    mode: 'percent',
    value: 0.1 / 3,
  });
  profile.runs = Array(MAX_SAVED_RUNS).fill(run);
  const text = writeProfile(profile);
  const { profile: imported } = await read(text);
  expect(writeProfile(imported!) === text).toBe(true);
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
