import { DEBUG_FLAGS } from '../../engine/core/config/index.ts';
import { idsOf } from '../../game/content/table.ts';
import { type Frame, PARTS, TIERS } from '../../gpu/index.ts';
import type { Switch } from '../diagnostics/index.ts';
import type { Display } from './display.ts';

function toggle<Name extends string>(group: string, name: Name, hidden: Set<Name>): Switch {
  return {
    group,
    label: name,
    isOn: () => !hidden.has(name),
    press() {
      if (!hidden.delete(name)) hidden.add(name);
    },
  };
}

/** The overlay's switches: the picture's parts, particle kinds, debug drawings, tier and back end. */
export function listSwitches(frame: Frame, display: Display): Switch[] {
  return [
    ...PARTS.map((part) => toggle('Layers', part, frame.hiddenParts)),
    ...frame.kindNames.map((kind) => toggle('Particles', kind, frame.hiddenKinds)),
    ...idsOf(DEBUG_FLAGS).map((flag) => ({
      group: 'Rules',
      label: flag,
      isOn: () => DEBUG_FLAGS[flag],
      press: () => void (DEBUG_FLAGS[flag] = !DEBUG_FLAGS[flag]),
    })),
    ...idsOf(TIERS).map((quality) => ({
      group: 'Tier',
      label: quality,
      isOn: () => display.renderer?.tier === quality,
      press: () => display.change({ quality }),
    })),
    ...(['webgpu', 'webgl2'] as const).map((renderer) => ({
      group: 'Back end',
      label: renderer,
      isOn: () => display.renderer?.backend === renderer,
      press: () => display.change({ renderer, [`${renderer}Failure`]: undefined }),
    })),
  ];
}
