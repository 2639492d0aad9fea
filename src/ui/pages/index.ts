// The screens that open from the title. They load behind it.

import '../styles/pages.css';
import type { Screen } from '../screens/screen.ts';
import type { PageName, PictureControls, Shell } from '../shell.ts';
import { createCodex } from './codex/index.ts';
import { createHangar } from './hangar/index.ts';
import { createModes } from './modes/index.ts';
import { createRecords } from './records/index.ts';
import { createSettings } from './settings/index.ts';

/** Builds them all, hidden. */
export function createPages(
  shell: Shell,
  picture: PictureControls,
): Record<Exclude<PageName, 'benchmark'>, Screen> {
  return {
    modes: createModes(shell),
    hangar: createHangar(shell),
    codex: createCodex(shell),
    records: createRecords(shell),
    settings: createSettings(shell, picture),
  };
}
