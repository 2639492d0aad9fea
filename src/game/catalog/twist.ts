import type { ShipStat, SignalContext, SignalName } from '../../engine/index.ts';
import type { Terms } from '../state.ts';

/** A change to the rules of a whole run: a rung of the ladder, or a mutator. */
export interface TwistDef {
  name: string;
  description: string;
  /** Factors on the run's terms, and on the hull's own stats. */
  terms?: Partial<Terms>;
  hull?: Partial<Record<ShipStat, number>>;
  /** Called as each sector is set up. */
  start?: () => void;
  /** Answers a signal, and then rests for `cooldown` seconds. It also rests as a sector begins. */
  on?: SignalName;
  when?: (signal: SignalContext) => boolean;
  cooldown?: number;
  act?: (signal: SignalContext) => void;
}
