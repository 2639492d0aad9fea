import type { ShipBody } from '../core/state/index.ts';

/** Set while `Physics` is open. The loop imports only this, so a game without terrain bundles no physics. */
export const terrain: { step: ((ship: ShipBody, dt: number) => void) | null } = { step: null };
