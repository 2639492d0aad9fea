import { idsOf } from '../game/content/table.ts';
import { type Frame, PARTS, TIERS } from '../gpu/index.ts';
import type { Switch } from './diagnostics/index.ts';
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

/** The overlay's switches: each part of the picture, each particle kind, the tier and the back end. */
export function listSwitches(frame: Frame, display: Display): Switch[] {
  return [
    ...PARTS.map((part) => toggle('Layers', part, frame.hiddenParts)),
    ...frame.kindNames.map((kind) => toggle('Particles', kind, frame.hiddenKinds)),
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
