import * as Plot from '@observablehq/plot';
import { median, sum } from 'd3-array';
import { parseHTML } from 'linkedom';
import { ARMS, ARTIFACTS, FUSIONS, HARMS, HULLS } from '../../src/content/index.ts';
import type { PlayedRun, TrialResult } from './play.ts';

const { document } = parseHTML('<html></html>');
const NAMED: Record<string, { name: string }> = { ...ARMS, ...ARTIFACTS, ...HARMS, ...HULLS };
const CYAN = '#4fd8ff';
const GOLD = '#ffd25a';
const STYLE = `
  body { margin: 0 auto; padding: 2rem; max-width: 90rem; background: #070a16; color: #d5e2f5; font: 15px/1.5 system-ui, sans-serif }
  main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(34rem, 100%), 1fr)); gap: 1.5rem; align-items: start }
  section { padding: 0.5rem 1.25rem 1rem; border: 1px solid #1d2a47; border-radius: 8px; background: #0b1122 }
  pre { white-space: pre-wrap } h2 { margin: 0.5rem 0 0; font-size: 1.1rem } p { margin: 0.25rem 0 1rem; color: #8ea2c2 } svg { width: 100%; height: auto }`;

const nameOf = (id: string): string => NAMED[id]?.name ?? id;

function chart(title: string, note: string, options: Plot.PlotOptions): string {
  const style = { background: 'none', fontSize: '12px' };
  const svg = Plot.plot({
    document,
    width: 640,
    marginLeft: 115,
    marginBottom: 40,
    style,
    ...options,
  });
  return `<section><h2>${title}</h2><p>${note}</p>${svg.outerHTML}</section>`;
}

function damageByWeapon(runs: readonly PlayedRun[]): string {
  const shares = runs.flatMap(({ damageDealt }) => {
    const total = sum(Object.values(damageDealt));
    return Object.entries(damageDealt).map(([id, damage]) => ({
      name: nameOf(id),
      share: damage / total,
    }));
  });
  return chart('Damage by weapon', 'Its mean share of a run’s damage, over the runs that had it.', {
    x: { percent: true, label: '% of damage', grid: true },
    y: { label: null },
    marks: [
      Plot.barX(
        shares,
        Plot.groupY({ x: 'mean' }, { x: 'share', y: 'name', fill: CYAN, sort: { y: '-x' } }),
      ),
    ],
  });
}

function weaponsAtEqualLevel(all: readonly TrialResult[]): string {
  const trials = all.filter(
    ({ id, level, foe }) => foe === 'crowd' && (level === 1 || !(id in FUSIONS)),
  );
  const classOf = ({ id, level }: TrialResult): string => (id in FUSIONS ? 'fusion' : `${level}`);
  const rows = trials.map((trial) => {
    const peers = trials.filter((other) => classOf(other) === classOf(trial));
    const ratio = trial.damagePerSecond / median(peers, (peer) => peer.damagePerSecond)!;
    return { name: nameOf(trial.id), ratio, mark: trial.id in FUSIONS ? 'F' : `${trial.level}` };
  });
  return chart(
    'Weapons at equal level',
    'Each alone against the same crowd, at levels 1, 3 and 5 or as a fusion (F). The gold lines are the limits.',
    {
      x: {
        type: 'log',
        domain: [0.4, 2.5],
        ticks: [0.5, 1, 2],
        tickFormat: (ratio: number) => `${ratio}×`,
        label: 'damage ÷ the median',
      },
      y: { label: null, grid: true, domain: [...new Set(rows.map((row) => row.name))] },
      marks: [
        Plot.ruleX([0.5, 2], { stroke: GOLD }),
        Plot.ruleX([1], { strokeOpacity: 0.3 }),
        Plot.text(rows, { x: 'ratio', y: 'name', text: 'mark', fill: CYAN, fontWeight: 700 }),
      ],
    },
  );
}

function survivalByHull(runs: readonly PlayedRun[]): string {
  const channels = { x: 'minutes', y: (run: PlayedRun) => nameOf(run.hull) };
  return chart(
    'Survival by hull',
    'A dot is a run, hollow if it was lost. The gold line is the median.',
    {
      x: { label: 'minutes', zero: true, grid: true },
      y: { label: null },
      height: 260,
      marks: [
        Plot.dot(runs, {
          ...channels,
          r: 5,
          stroke: CYAN,
          fill: (run: PlayedRun) => (run.outcome === 'won' ? CYAN : 'none'),
          fillOpacity: 0.6,
        }),
        Plot.tickX(
          runs,
          Plot.groupY({ x: 'median' }, { ...channels, stroke: GOLD, strokeWidth: 2 }),
        ),
      ],
    },
  );
}

function overTime(runs: readonly PlayedRun[], field: 'enemies' | 'level', title: string): string {
  const rows = runs.flatMap((run, index) =>
    run.history.slice(0, -1).map((sample) => ({ ...sample, minute: sample.time / 60, index })),
  );
  return chart(title, 'A faint line is a run. The gold line is the median of those still alive.', {
    x: { label: 'minutes' },
    y: { label: null, zero: true, grid: true },
    height: 300,
    marginLeft: 50,
    marks: [
      Plot.lineY(rows, {
        x: 'minute',
        y: field,
        z: 'index',
        stroke: CYAN,
        strokeOpacity: 0.22,
        strokeWidth: 1,
      }),
      Plot.lineY(
        rows,
        Plot.groupX({ y: 'median' }, { x: 'minute', y: field, stroke: GOLD, strokeWidth: 2.5 }),
      ),
    ],
  });
}

function causesOfDeath(runs: readonly PlayedRun[]): string {
  const causes = runs.map(({ killer, outcome }) => ({
    name: outcome === 'died' ? nameOf(killer) : outcome,
  }));
  return chart('Causes of death', 'What dealt the last blow.', {
    x: { label: 'runs', interval: 1, grid: true },
    y: { label: null },
    marks: [
      Plot.barX(causes, Plot.groupY({ x: 'count' }, { y: 'name', fill: CYAN, sort: { y: '-x' } })),
    ],
  });
}

function missionsWon(runs: readonly PlayedRun[]): string {
  const missions = runs.flatMap((run) => run.missions);
  const fill = ({ isWon }: (typeof missions)[number]): string => (isWon ? CYAN : GOLD);
  return chart('Missions', 'Those that were won in blue, and the rest in gold.', {
    x: { label: 'times flown', interval: 1, grid: true },
    y: { label: null },
    marks: [Plot.barX(missions, Plot.groupY({ x: 'count' }, { y: 'type', fill }))],
  });
}

/** The whole report as one page, with no script and nothing to fetch. */
export function renderReport(
  summary: readonly string[],
  runs: readonly PlayedRun[],
  trials: readonly TrialResult[],
): string {
  const ofRuns = (): string[] => [
    damageByWeapon(runs),
    survivalByHull(runs),
    causesOfDeath(runs),
    missionsWon(runs),
    overTime(runs, 'enemies', 'Enemies over time'),
    overTime(runs, 'level', 'Level over time'),
  ];
  const charts = [
    ...(runs.length > 0 ? ofRuns() : []),
    ...(trials.length > 0 ? [weaponsAtEqualLevel(trials)] : []),
  ];
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Starwake balance</title><style>${STYLE}</style><h1>Starwake balance</h1><pre>${summary.join('\n')}</pre><main>${charts.join('\n')}</main></html>\n`;
}
