import * as v from 'valibot';
import { type HullId, HULLS, type ModeId, MODES } from '../../content/index.ts';
import { urlChoice, urlReader, urlSwitch } from '../../engine/platform/url-params.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { MAX_SEED_LENGTH } from '../../game/run-def.ts';

/** What the URL asks of the app. The scenes and the engine's perf flags read the rest of it. */
export interface Options {
  seed?: string;
  hull?: HullId;
  mode?: ModeId;
  autoplay: boolean;
  diag: boolean;
}

/** Reads a query string. What is malformed is ignored, with a warning. */
export function readOptions(search: string, warn: (message: string) => void): Options {
  const read = urlReader(search, warn);
  return {
    hull: read('hull', urlChoice(idsOf(HULLS))),
    mode: read('mode', urlChoice(idsOf(MODES))),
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
