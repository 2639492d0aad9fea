// Sorts the exports of each entry point into topics, by where they are declared.
import { Converter, ReflectionGroup, ReflectionKind } from 'typedoc';

/** In the order of the page. An export goes to the topic with the longest path under `src` that fits it. */
const TOPICS = {
  'The loop': ['engine/run'],
  State: ['engine/core/state'],
  'State of your own, and snapshots': ['engine/core/registry', 'engine/run/snapshot'],
  Input: ['engine/input', 'engine/core/state/input'],
  'The ship': ['engine/player', 'engine/core/state/ship', 'engine/core/state/make-ship'],
  'Tools for rules': ['engine/core'],
  Math: ['engine/core/math', 'engine/core/format'],
  'Solid terrain': ['engine/physics'],
  'Seen and heard': ['engine/vfx', 'engine/audio', 'engine/core/frame-cache'],
  'The view': ['viewport', 'ui-layout', 'camera'].map((file) => `engine/core/state/${file}`),
  'The device': ['engine/platform'],
  Captures: ['engine/capture', 'engine/run/replay'],
  Diagnostics: [
    'engine/diag',
    'engine/core/fps',
    'engine/core/log',
    'engine/core/state/debug-overlay',
  ],
  'Tuning tables': ['engine/core/config'],

  'The stage': ['stage'],
  'The renderer': ['gpu'],
  'The frame': ['gpu/frame'],
  Effects: ['gpu/effects', 'stage/effects'],
  Images: ['gpu/images', 'stage/images'],
  'Fluid, fire and light': ['gpu/feature'],
  'From Pixi': ['stage/pixi'],
  'The profiler': ['stage/profiler'],
};

/** Types with no export of their own that a program still meets, as what `frame.forces` holds. */
const UNEXPORTED = `
  Arpeggio BoundedQueue CrowdColumns DustSampler FireballList ForceList FrontList GlobeList GpuClass
  HitOutcome LightList Listener Motes Noise ObstacleList Post RecordList RenderTarget TierBudget
  TierOptions Tone VeilList
`
  .trim()
  .split(/\s+/);

function topicOf(reflection) {
  const declared = reflection.tryGetTargetReflectionDeep?.() ?? reflection;
  const file = declared.sources[0].fullFileName.split('/src/').at(-1);
  const fits = Object.entries(TOPICS).flatMap(([topic, paths]) =>
    paths.filter((path) => file.startsWith(path)).map(({ length }) => ({ topic, length })),
  );
  return fits.reduce((best, fit) => (fit.length > best.length ? fit : best)).topic;
}

const isType = (reflection) =>
  Number(reflection.kindOf([ReflectionKind.Interface, ReflectionKind.TypeAlias]));

/** Within a topic, what a program calls comes before the types that describe it. */
function groupByTopic(module) {
  const sorted = module.children
    .filter(
      ({ name, isUnexported }) =>
        !isUnexported || (module.name !== 'stage' && UNEXPORTED.includes(name)),
    )
    .toSorted((a, b) => isType(a) - isType(b));
  module.groups = Object.keys(TOPICS)
    .map((topic) =>
      Object.assign(new ReflectionGroup(topic, module), {
        children: sorted.filter((child) => topicOf(child) === topic),
      }),
    )
    .filter(({ children }) => children.length > 0);
}

/** TypeDoc's way into a plugin. */
export function load({ converter }) {
  // typedoc-plugin-missing-exports adds every type that the exports lead to, as resolving begins.
  let exported;
  const childrenOf = (project) => project.children.flatMap(({ children }) => children);
  converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    ({ project }) => (exported = new Set(childrenOf(project))),
    Infinity,
  );
  converter.on(Converter.EVENT_END, ({ project }) => {
    for (const child of childrenOf(project)) child.isUnexported = !exported.has(child);
    project.children.forEach(groupByTopic);
  });
}
