import * as v from 'valibot';
import { urlChoice, urlNumber, urlReader, urlSwitch } from '../engine/platform/url-params.ts';
import { type HullId, HULLS } from '../game/content/hulls.ts';
import { idsOf } from '../game/content/table.ts';
import { type SceneName, SCENES } from './scenes/index.ts';

/** What the URL asks of the app. The engine's perf flags read the rest of it. */
export interface Options {
  seed?: string;
  scene?: SceneName;
  /** The scene's enemies or particles, within what the scene allows. */
  count?: number;
  /** The boss or weapon that a scene is to show. */
  show?: string;
  hull?: HullId;
  autoplay: boolean;
  diag: boolean;
}

const MAX_SEED_LENGTH = 64;

/** Reads a query string. What is malformed is ignored and what is too large clamped, with a warning. */
export function readOptions(search: string, warn: (message: string) => void): Options {
  const read = urlReader(search, warn);
  const scene = read('scene', urlChoice(idsOf(SCENES)));
  const asked = read('count', urlNumber(0, Infinity));
  const count =
    scene && asked !== undefined ? Math.floor(Math.min(asked, SCENES[scene].maxCount)) : undefined;
  if (asked !== undefined && count !== asked)
    warn(scene ? `count=${asked} is taken as ${count}` : 'Ignored count: it needs a scene');
  return {
    scene,
    count,
    show: read('show', urlChoice((scene && SCENES[scene].subjects) ?? [])),
    hull: read('hull', urlChoice(idsOf(HULLS))),
    seed: read(
      'seed',
      v.pipe(
        v.string(),
        v.maxLength(MAX_SEED_LENGTH, `expected at most ${MAX_SEED_LENGTH} characters`),
      ),
    ),
    autoplay: read('autoplay', urlSwitch) ?? false,
    diag: read('diag', urlSwitch) ?? false,
  };
}
