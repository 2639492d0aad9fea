import type { ShipBody } from '../core/state/index.ts';

/** The run's terrain, if it has any. The loop knows only this, so a game without any bundles no physics. */
export const terrain: { step: ((ship: ShipBody, dt: number) => void) | null } = { step: null };
