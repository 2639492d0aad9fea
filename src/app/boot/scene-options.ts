import { urlChoice, urlNumber, urlReader } from '../../engine/platform/url-params.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { type SceneName, SCENES } from '../scenes/index.ts';

/** The demonstration that the URL asks for. */
export interface SceneOptions {
  scene?: SceneName;
  /** The scene's enemies or particles, within what the scene allows. */
  count?: number;
  /** The boss or weapon that a scene is to show. */
  show?: string;
}

/** Reads a query string. What is malformed is ignored and what is too large clamped, with a warning. */
export function readSceneOptions(search: string, warn: (message: string) => void): SceneOptions {
  const read = urlReader(search, warn);
  const scene = read('scene', urlChoice(idsOf(SCENES)));
  const asked = read('count', urlNumber(0, Infinity));
  const count =
    scene && asked !== undefined ? Math.floor(Math.min(asked, SCENES[scene].maxCount)) : undefined;
  if (asked !== undefined && count !== asked)
    warn(scene ? `count=${asked} is taken as ${count}` : 'Ignored count: it needs a scene');
  return { scene, count, show: read('show', urlChoice((scene && SCENES[scene].subjects) ?? [])) };
}
