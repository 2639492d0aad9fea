import { formatMs } from '../../engine/diag/format.ts';
import type { DiagSnapshot } from '../../engine/diag/index.ts';
import { type Frame, type Part, PARTS, type Tier, TIERS } from '../../gpu/index.ts';
import { planPasses } from '../../gpu/picture/passes.ts';
import type { Estimator } from './estimator.ts';
import type { OverlaySwitch } from './switches.ts';
import type { Profiled, ProfilerOptions } from './types.ts';

/** The names of the passes that serve a part of a frame's picture. */
function passesOf(part: Part, { features }: Frame): string[] {
  return (['splat', 'points'] as const)
    .flatMap((dots) => planPasses({ post: true, dots, transparent: true }, features))
    .flatMap((pass) => (pass.part === part ? pass.name : []));
}

function toggle<Name extends string>(group: string, name: Name, hidden: Set<Name>): OverlaySwitch {
  return {
    group,
    label: name,
    isOn: () => !hidden.has(name),
    press() {
      if (!hidden.delete(name)) hidden.add(name);
    },
  };
}

/** The mean time of some passes: on the GPU, or where that has no timer, on the CPU. */
function costOf(passes: string[], { gpu, cpu }: DiagSnapshot): string {
  const isTimed = gpu.frameMs !== null;
  const times = Object.entries((isTimed ? gpu : cpu).passes).filter(([pass]) =>
    passes.includes(pass),
  );
  if (times.length === 0) return '–';
  return `${isTimed ? 'GPU' : 'CPU'} ${formatMs(times.reduce((sum, [, ms]) => sum + ms, 0))}`;
}

/** A switch for each part of the picture, beside its cost, and the button that estimates those costs. */
function layerSwitches({ frame }: Profiled, estimator: Estimator): OverlaySwitch[] {
  const parts = [...PARTS, ...frame.features.map(({ name }) => name)];
  const estimateOf = (part: Part | 'frame'): string | undefined =>
    estimator.ms.has(part) ? `est. ${formatMs(estimator.ms.get(part)!)}` : undefined;
  const layers = parts.map((part) => {
    const passes = passesOf(part, frame);
    return {
      ...toggle('Layers', part, frame.hiddenParts),
      note(snapshot: DiagSnapshot): string {
        if (frame.hiddenParts.has(part)) return 'off';
        return (snapshot.gpu.frameMs === null && estimateOf(part)) || costOf(passes, snapshot);
      },
    };
  });
  const measure: OverlaySwitch = {
    group: 'Estimates',
    label: 'Measure layers',
    isOn: () => estimator.isMeasuring,
    press: () => void estimator.measure(parts),
    note: () =>
      estimateOf('frame')?.concat(' in all') ??
      (estimator.isMeasuring ? 'measuring' : 'with no timer'),
  };
  return [...layers, measure];
}

/** The switch that stops an effect making particles. */
export const effectSwitch = ({ frame }: Profiled, name: string): OverlaySwitch =>
  toggle('Effects', name, frame.hiddenEffects);

/** The overlay's switches: the picture's parts, the tier, the back end, the kinds and the program's own. */
export function listSwitches(
  stage: Profiled,
  options: ProfilerOptions,
  estimator: Estimator,
): OverlaySwitch[] {
  // The stage's own handlers hear of a failure.
  const { choose = (changes) => void stage.configure(changes).catch(() => {}) } = options;
  const choices = <Name extends 'tier' | 'backend'>(
    group: string,
    name: Name,
    values: Profiled['settings'][Name][],
  ): OverlaySwitch[] =>
    values.map((value) => ({
      group,
      label: value ?? 'auto',
      isOn: () => stage.settings[name] === value,
      press: () => choose({ [name]: value }),
    }));
  return [
    ...layerSwitches(stage, estimator),
    ...choices('Tier', 'tier', [null, ...(Object.keys(TIERS) as Tier[])]),
    ...choices('Back end', 'backend', [null, 'webgpu', 'webgl2']),
    ...stage.frame.kindNames.map((kind) => toggle('Particles', kind, stage.frame.hiddenKinds)),
    ...(options.switches ?? []),
  ];
}
