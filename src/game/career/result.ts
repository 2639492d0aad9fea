import { game, type GameState, type Phase, type RunDef } from '../../engine/index.ts';
import { tally } from '../progress/tally.ts';
import { voyage } from '../state.ts';

/** Where a run stands, as plain JSON. */
export interface RunResult {
  runDef: RunDef;
  /** Earned since its first sector. */
  salvage: number;
  sector: number;
  kills: number;
  seconds: number;
  score: number;
  found: string[];
  /** The most that each gauge has read. */
  gauges: Record<string, number>;
  outcome?: 'won' | 'died';
}

const OUTCOMES: Partial<Record<Phase, RunResult['outcome']>> = { won: 'won', dead: 'died' };

/** The slices that a result is read from. They stay readable after their run has been replaced. */
export interface RunState {
  game: GameState;
  voyage: ReturnType<typeof voyage>;
  tally: ReturnType<typeof tally>;
}

/** Those of the present sector. */
export function presentState(): RunState {
  return { game, voyage: voyage(), tally: tally() };
}

/** Where a run stands; by default the present one. */
export function resultOf(state = presentState()): RunResult {
  const { runDef, kills, time, found, phase } = state.game;
  const { salvage, sector, score } = state.voyage;
  return {
    runDef,
    salvage: Math.floor(salvage),
    sector,
    kills,
    seconds: Math.floor(time),
    score,
    found: [...found],
    gauges: Object.fromEntries(
      Object.entries(state.tally.best).map(([id, value]) => [id, Math.floor(value)]),
    ),
    outcome: OUTCOMES[phase],
  };
}
