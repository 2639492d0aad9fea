import { sourceOfFeatures } from '../preview/features.ts';
import { sourceOfFlight } from '../preview/flight.ts';
import { sourceOfProp } from '../preview/props.ts';
import { withStandIns } from '../work/images.ts';
import type { Work } from '../work/work.ts';
import { formatJson } from './json.ts';

/** Bare or in quotes, `__proto__` would set the object's prototype. */
const writeKey = (key: string): string =>
  /^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key).replace(/^"__proto__"$/, '[$&]');

/** A value as source. No text in it can end a script element that it is pasted into. */
const literal = (value: unknown): string => formatJson(value, writeKey).replaceAll('<', '\\u003c');

/** A module that plays a work over the whole page, as the preview shows it. */
export function writeSnippet({ effect, images, scene }: Work): string {
  const { x, y, zoom, bloom, background, props } = scene;
  const play = `stage.play(effect, ${x}, ${y})`;
  const features = sourceOfFeatures(scene);
  const lines = [
    `import { ${[...features.names, 'createStage'].sort().join(', ')} } from 'starwake/stage';`,
    '',
    `const stage = await createStage(document.body${bloom ? ', { bloom: true }' : ''});`,
    `stage.frame.backdrop.space = 0x${background.slice(1)};`,
    zoom !== 1 && `stage.camera.zoom = ${zoom};`,
    ...features.lines,
    '',
    `const effect = ${literal(withStandIns(effect, images))};`,
    Object.keys(images).length > 0 && `await stage.load(${literal(images)});`,
    '',
    `let play = ${play};`,
    'stage.onFrame(() => {',
    `  if (play.isDone) play = ${play};`,
    ...sourceOfFlight(scene).map((statement) => `  ${statement};`),
    ...props.map(sourceOfProp).map((call) => call && `  ${call};`),
    '});',
    '',
  ];
  return lines.filter((line) => line !== false).join('\n');
}
