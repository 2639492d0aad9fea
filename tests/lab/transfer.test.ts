import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as gpu from '../../src/gpu/index.ts';
import { createFrame, defineEffect, type Effect, type Frame } from '../../src/gpu/index.ts';
import { SHOWPIECES } from '../../src/lab/gallery/showpieces.ts';
import { EMITTER } from '../../src/lab/panel/fields.ts';
import { ScenePlayer } from '../../src/lab/preview/scene-player.ts';
import { type Read, withImages } from '../../src/lab/transfer/attach.ts';
import { readFile, writeFile } from '../../src/lab/transfer/file.ts';
import { isLink, readLink, writeLink } from '../../src/lab/transfer/link.ts';
import { writeSnippet } from '../../src/lab/transfer/snippet.ts';
import { setIn } from '../../src/lab/work/edits.ts';
import { namesMissing, namesUsed, toImage } from '../../src/lab/work/images.ts';
import { checkPiece, MAX_BYTES, type Piece, toWork, type Work } from '../../src/lab/work/work.ts';
import type { Stage } from '../../src/stage/index.ts';
import { fixture, PIXI_CONFIG, png, SAMPLE, SEEDED, valuesOf } from './samples.ts';

const LAB = 'https://example.test/lab/';
const DOT = toImage(png(4))!;

const read = (...parts: BlobPart[]) => readFile(new Blob(parts));
const pieceIn = async (...parts: BlobPart[]) => ((await read(...parts)) as { piece: Piece }).piece;
const bundle = (images: object) => JSON.stringify({ version: 1, effect: SAMPLE, images });
const linkTo = (text: string | Buffer) => `#effect=${deflateSync(text).toString('base64url')}`;

/** Any fields, but those whose rules reach to others. */
const { parent: _parent, loop: _loop, bursts: _bursts, name: _name, ...entries } = EMITTER;
const texts = valuesOf(EMITTER.name!) as fc.Arbitrary<string>;
const emitters = fc.array(valuesOf({ kind: 'object', entries }), { minLength: 1, maxLength: 3 });
const works = fc
  .tuple(texts, emitters, fc.array(texts, { maxLength: 2 }))
  .map(([name, list, images]) =>
    toWork(
      { version: 1, name, emitters: list } as Effect,
      Object.fromEntries(images.map((each) => [each, DOT])),
    ),
  );

/** The sample, with any JSON in place of one of its values. */
const damaged = fc
  .tuple(
    fc.nat(SAMPLE.emitters.length - 1),
    fc.constantFrom(...Object.keys(EMITTER)),
    fc.jsonValue(),
  )
  .map(([index, key, value]) => setIn(SAMPLE, ['emitters', index, key], value));

/** A reader gives a piece that plays, or else a sentence of its own. */
async function expectSound(reading: Promise<Piece | undefined>): Promise<void> {
  const result = await reading.catch((error: Error) => error);
  if (result instanceof Error)
    expect(result.message).toMatch(/^(It|Its|The effect|The Pixi) .*\.$/s);
  else if (result) expect(() => checkPiece(result)).not.toThrow();
}

describe('a file', () => {
  it('of version 1 opens whole, with or without images', async () => {
    expect(await pieceIn(fixture('effect-1.json'))).toEqual({ effect: SAMPLE, images: {} });
    const { effect, images } = await pieceIn(fixture('effect-with-images-1.json'));
    expect([namesUsed(effect), namesMissing(effect, images)]).toEqual([['dot.png', 'left'], []]);
  });

  it('that was exported imports again, however it is then saved', async () => {
    const resaved = fc.constantFrom<(text: string) => string>(
      (text) => text,
      (text) => `\uFEFF${text}`,
      (text) => text.replaceAll('\n', '\r\n'),
      (text) => text.replaceAll('\n', '\r'),
      (text) => JSON.stringify(JSON.parse(text), null, '\t'),
    );
    const holds = fc.asyncProperty(works, resaved, async ({ effect, images }, resave) => {
      expect(await pieceIn(resave(writeFile({ effect, images })))).toEqual({ effect, images });
    });
    await fc.assert(holds, SEEDED);
  });

  it('of any bytes, cut short or with a wrong value, plays or is refused in words', async () => {
    const text = bundle({ dot: DOT });
    const files = fc.oneof(
      fc.uint8Array(),
      fc.json(),
      fc.nat(text.length).map((end) => text.slice(0, end)),
      fc.nat(40).map((end) => png(4).subarray(0, end)),
      damaged.map((effect) => JSON.stringify(effect)),
      fc.jsonValue().map((value) => bundle({ dot: { ...DOT, sheet: value } })),
      fc.string().map((rest) => bundle({ dot: { src: `data:image/png;base64,${rest}` } })),
    );
    await fc.assert(
      fc.asyncProperty(files, (file) => expectSound(pieceIn(file))),
      { ...SEEDED, numRuns: 600 },
    );
  });

  it.each([
    ['nothing', '', 'It is empty'],
    ['prose', 'Dear diary', 'not valid JSON'],
    ['other JSON', '{"name": "starwake"}', 'not an effect'],
    ['SVG', '<svg/>', 'SVG'],
    ['UTF-16', Buffer.from(`\uFEFF${JSON.stringify(SAMPLE)}`, 'utf16le'), 'UTF-8'],
    ['Latin-1', Buffer.from(JSON.stringify(SAMPLE), 'latin1'), 'UTF-8'],
    ['a later version', JSON.stringify({ ...SAMPLE, version: 2 }), 'version must be 1'],
    [
      'a wrong field',
      JSON.stringify(setIn(SAMPLE, ['emitters', 2, 'life'], -1)),
      'emitters[2].life',
    ],
    ['too much', ' '.repeat(MAX_BYTES + 1), '20.1 MB, over the limit of 20 MB'],
    ['a wide image', png(2049, 1), '2049×1 px, over the limit of 2,048'],
    [
      'a tall image inside',
      bundle({ tall: { src: `data:image/png;base64,${png(1, 2049).toString('base64')}` } }),
      /“tall”.*1×2049/,
    ],
    [
      'an image by address',
      bundle({ far: { src: 'https://example.test/a.png' } }),
      'must be a data: URL',
    ],
    [
      'a grid that does not fit',
      bundle({ dot: { ...DOT, grid: { columns: 3 } } }),
      'does not divide',
    ],
  ])('with %s is refused by its cause', async (_, content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  it('takes an image of 2,048 px, and imports again at the very limit of its size', async () => {
    expect((await read(png(2048, 1))).kind).toBe('image');
    const sized = (bytes: number): Piece => ({
      effect: SAMPLE,
      images: { big: toImage(Buffer.concat([png(1), Buffer.alloc(bytes)]))! },
    });
    const room = 3 * Math.floor((MAX_BYTES - Buffer.byteLength(bundle(sized(0).images))) / 4);
    expect((await pieceIn(writeFile(sized(room)))).effect).toEqual(SAMPLE);
    expect(() => checkPiece(sized(room + 3))).toThrow('over the limit of 20 MB');
  });

  it('from Pixi names the images that it needs, and takes them by name or from a sheet', async () => {
    const named = async (name: string, content: BlobPart): Promise<Read> => ({
      ...(await read(content)),
      name,
    });
    const piece = await pieceIn(JSON.stringify(PIXI_CONFIG));
    const missing = ({ effect, images }: Piece) => namesMissing(effect, images);
    expect(missing(piece)).toEqual(['art/Puff.png', 'ember.png']);
    const half = withImages(piece, [await named('puff.webp', png(4))]);
    expect(missing(half)).toEqual(['ember.png']);

    const frames = { 'ember.png': { frame: { x: 0, y: 0, w: 2, h: 2 } } };
    const sheet = await named('all.json', JSON.stringify({ frames, meta: { image: 'atlas.png' } }));
    expect(() => withImages(half, [sheet])).toThrow('bring it with its image, atlas.png');
    expect(missing(withImages(half, [sheet, await named('atlas.png', png(4))]))).toEqual([]);
  });
});

describe('a link', () => {
  it('of version 1 opens whole', async () => {
    const { effect, scene } = await readLink(fixture('link-1.txt'));
    expect(effect).toEqual(SAMPLE);
    expect(scene).toMatchObject({
      isFlying: true,
      hasFluid: false,
      props: [{ kind: 'wall', y: 200 }],
    });
  });

  it('brings back the effect and its scene, with no images', async () => {
    const holds = fc.asyncProperty(works, async (work) => {
      const link = await writeLink(work, `${LAB}?from=here#old`);
      expect(link).toMatch(/^https:\/\/example\.test\/lab\/#effect=[\w-]+$/);
      expect(isLink(link)).toBe(true);
      expect(await readLink(link)).toEqual({ ...work, images: {} });
    });
    await fc.assert(holds, SEEDED);
  });

  it('brings back a fluid, fires and lights', async () => {
    for (const work of SHOWPIECES) expect(await readLink(await writeLink(work, LAB))).toEqual(work);
  });

  it('of any text, cut short or with a wrong value, plays or is refused in words', async () => {
    const whole = await writeLink(toWork(SAMPLE), '');
    const links = fc.oneof(
      fc.string().map((text) => `#effect=${text}`),
      fc.nat(whole.length).map((end) => whole.slice(0, 8 + end)),
      fc.json().map(linkTo),
      damaged.map((effect) => linkTo(JSON.stringify({ version: 1, effect }))),
      fc.jsonValue().map((scene) => linkTo(JSON.stringify({ version: 1, effect: SAMPLE, scene }))),
    );
    await fc.assert(
      fc.asyncProperty(links, (link) => expectSound(readLink(link))),
      { ...SEEDED, numRuns: 500 },
    );
    await expect(readLink(whole.slice(0, -10))).rejects.toThrow('cut short');
  });

  it('cannot bring an image, or unpack to more than a file may hold', async () => {
    const images = { far: { src: 'https://example.test/a.png' } };
    expect((await readLink(linkTo(bundle(images)))).images).toEqual({});
    await expect(readLink(linkTo(Buffer.alloc(2 * MAX_BYTES, 32)))).rejects.toThrow('20 MB');
  });

  it('is not mistaken for JSON that mentions one', () => {
    expect(isLink('{"name":"#effect=1"}')).toBe(false);
  });
});

describe('a snippet', () => {
  const POINTER_PATH = [
    { x: 10, y: 20, isInside: true },
    { x: 40, y: 5, isInside: true },
  ];

  /** Runs it while the pointer moves, on a stage that only notes what it is given. */
  async function run(work: Work) {
    const frame = createFrame();
    const given = { frame, effect: undefined as unknown, images: {}, play: { x: 0, y: 0 } };
    const callbacks: (() => void)[] = [];
    const stage = {
      frame,
      pointer: {},
      camera: {},
      load: (images: object) => void (given.images = images),
      play: (effect: Effect) => ((given.effect = defineEffect(effect)), given.play),
      onFrame: (callback: () => void) => callbacks.push(callback),
    };
    const body = writeSnippet(work).replace(/^import (.*) from.*/, 'const $1 = exports;');
    // oxlint-disable-next-line typescript/no-implied-eval
    await new Function('exports', 'document', `return (async () => {${body}})()`)(
      { ...gpu, createStage: () => stage },
      {},
    );
    for (const pointer of POINTER_PATH) {
      stage.pointer = pointer;
      frame.begin(0.1);
      for (const callback of callbacks) callback();
    }
    return given;
  }

  it('keeps every text as text', async () => {
    const holds = fc.asyncProperty(works, async ({ effect, images, scene }) => {
      const all = {
        ...images,
        ...Object.fromEntries(namesUsed(effect).map((name) => [name, DOT])),
      };
      const work = { effect, images: all, scene };
      expect(writeSnippet(work)).not.toContain('<');
      const given = await run(work);
      expect([given.effect, Object.entries(given.images)]).toEqual([effect, Object.entries(all)]);
    });
    await fc.assert(holds, SEEDED);
  });

  it('flies its emitter along the path that the preview does', async () => {
    const work = toWork({ version: 1, emitters: [{ life: 1, perDistance: 1 }] });
    const scene = { ...work.scene, x: 30, y: -20, zoom: 2, isFlying: true };
    const player = new ScenePlayer({
      frame: createFrame(),
      size: { width: 800, height: 600 },
    } as Stage);
    player.start(work);
    const { frame, play } = await run({ ...work, scene });
    player.advance(scene, frame.time);
    expect(Math.hypot(play.x - scene.x, play.y - scene.y)).toBeGreaterThan(20);
    expect(player.play).toMatchObject({ x: expect.closeTo(play.x), y: expect.closeTo(play.y) });
  });

  /** The records of a frame's lists, and how its fluid and fire drift. */
  function contentsOf({ lists, features, hiddenParts }: Frame) {
    const records = Object.entries(lists).filter(([, { count }]) => count > 0);
    const drifts = features
      .filter(({ name }) => !hiddenParts.has(name))
      .flatMap((each) => ('current' in each ? [each.current] : 'wind' in each ? [each.wind] : []));
    return { drifts, ...Object.fromEntries(records.map(([name, { words }]) => [name, words])) };
  }

  const props = (['attractor', 'vortex', 'ball', 'wall', 'current', 'fire', 'light'] as const).map(
    (kind, i) => ({ kind, x: 5 - 10 * i, y: 7, dx: 30, dy: 4 - 9 * i, color: `#12345${i}` }),
  );
  it.each([
    [false, ['fireballs', 'forces', 'lights', 'obstacles']],
    [true, ['fireballs', 'forces', 'lights', 'obstacles', 'stirs']],
  ])('fills a frame as the preview does, with a fluid: %s', async (hasFluid, lists) => {
    const work = toWork(SAMPLE);
    const scene = { ...work.scene, props, hasFluid };
    const stage = { frame: createFrame(), size: { width: 800, height: 600 }, pointer: {} };
    const player = new ScenePlayer(stage as Stage);
    for (const pointer of POINTER_PATH) {
      stage.pointer = pointer;
      player.advance(scene, 0.1);
    }
    const exported = contentsOf((await run({ ...work, scene })).frame);
    expect(Object.keys(exported).sort()).toEqual(['drifts', ...lists]);
    expect(contentsOf(stage.frame)).toMatchObject(exported);
  });
});
