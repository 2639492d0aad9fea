import { magnitude } from '../core/math/index.ts';
import type { Device } from './device.ts';
import { noteDevice } from './last-device.ts';

/** Indices in the W3C standard layout. Face buttons go by position, since makers letter them differently. */
const STANDARD = {
  south: [0],
  east: [1],
  west: [2],
  north: [3],
  leftBumper: [4],
  rightBumper: [5],
  boost: [4, 5, 6, 7],
  start: [8, 9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};

/** A button, or a group of buttons with one use. */
export type PadButton = keyof typeof STANDARD;

/** Of an unknown pad only the order is promised, most important first, so two buttons do everything. */
const UNKNOWN: typeof STANDARD = {
  ...STANDARD,
  boost: [0, ...STANDARD.boost],
  start: [1, ...STANDARD.start],
  up: [],
  down: [],
  left: [],
  right: [],
};

const BUTTONS = Object.keys(STANDARD) as PadButton[];

/** The deflections below which a stick is at rest, and from which it is fully over. */
const DEAD_ZONE = 0.24;
const FULL = 0.92;

/** What all the connected pads together are doing. */
export interface PadState {
  /** The left stick and the direction pad, each -1..1. */
  x: number;
  y: number;
  /** The right stick, downward. */
  scroll: number;
  held: Set<PadButton>;
}

const state: PadState = { x: 0, y: 0, scroll: 0, held: new Set() };

/** The ids, by slot, of the unknown pads whose first two axes have been seen at rest. */
const centred: (string | undefined)[] = [];

/** Plain HTTP may have no such function, and a frame without the permission throws. */
function listPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** The factor that takes the dead zone out of a deflection, and keeps its direction. */
function liveShare(deflection: number): number {
  if (deflection <= DEAD_ZONE) return 0;
  return Math.min(1, (deflection - DEAD_ZONE) / (FULL - DEAD_ZONE)) / deflection;
}

function addPad({ id, index, mapping, axes, buttons }: Gamepad): void {
  const isStandard = mapping === 'standard';
  const layout = isStandard ? STANDARD : UNKNOWN;
  for (const name of BUTTONS) {
    if (layout[name].some((i) => buttons[i]?.pressed)) state.held.add(name);
  }

  const [x = 0, y = 0, , scroll = 0] = axes;
  const share = liveShare(magnitude(x, y));
  // Pedals and throttles rest at one end of an axis, and would steer for ever.
  if (share === 0) centred[index] = id;
  if (isStandard || centred[index] === id) {
    state.x += x * share;
    state.y += y * share;
  }
  if (isStandard) state.scroll += scroll * liveShare(Math.abs(scroll));
}

/** Polls the pads, which may come and go at any time. The result is overwritten by the next call. */
export function readPads(): Readonly<PadState> {
  const { held } = state;
  state.x = state.y = state.scroll = 0;
  held.clear();
  for (const pad of listPads()) if (pad?.connected) addPad(pad);
  state.x += Number(held.has('right')) - Number(held.has('left'));
  state.y += Number(held.has('down')) - Number(held.has('up'));
  if (held.size > 0 || state.x !== 0 || state.y !== 0) noteDevice('gamepad');
  return state;
}

/** Steering by the left stick or the direction pad, and boost by any trigger or bumper. */
export const GAMEPADS: Device = {
  read(intent) {
    const { x, y, held } = readPads();
    intent.x += x;
    intent.y += y;
    intent.boost ||= held.has('boost');
  },
  // Nothing is remembered between polls.
  releaseAll() {},
};
