// Ground that helps a ship while it is there.

import { SIM_DT } from '../../../engine/core/config/index.ts';
import { countDown, dist, pointToSegDist } from '../../../engine/core/math/index.ts';
import {
  type KindOfFeature,
  type Lane,
  ship,
  world,
  type WorldSites,
} from '../../../engine/core/state/index.ts';
import { repair } from '../../../engine/player/health.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { SIGILS } from '../../content/sites.ts';
import { rowOf } from '../../content/table.ts';
import { keepWhere } from '../../lists.ts';
import { grantBuff } from '../../progress/buffs.ts';
import { isShipWithin, isTouching, keepAsLeft, spend } from './kit.ts';

/** A station holds `hull` of a ship's hull, and gives it over `seconds`. */
const REGEN = { hull: 0.6, seconds: 4 };
const WARP_BUFF = 1;
const SIGIL_SECONDS = 20;
/** A beam carries a ship that flies along it this share faster, and takes this much heat a second. */
const BEAM = { carry: 0.45, cooling: 18 };

function stepStation(station: WorldSites['regenStations'][number]): boolean {
  if (ship.hp >= ship.hpMax || !isShipWithin(station, station.radius)) return true;
  const share = Math.min(station.charge, SIM_DT / REGEN.seconds);
  repair(ship, share * REGEN.hull * ship.hpMax);
  station.charge -= share;
  keepAsLeft(station);
  return station.charge > 0 || spend(station, 'regen');
}

function stepSigil(sigil: KindOfFeature): boolean {
  if (!isTouching(sigil, sigil.radius)) return true;
  const { name, change, color } = rowOf(SIGILS, sigil.kind);
  grantBuff(name, change, SIGIL_SECONDS);
  Juice.fire('warp_collect');
  return spend(sigil, 'sigil', color);
}

function wadeInPuddles(): void {
  const group = world.warpPuddles.find((each) => isShipWithin(each, each.radius))?.group ?? '';
  if (group !== '' && group !== ship.warpPuddleGroup) {
    ship.warpBuff = WARP_BUFF;
    Juice.fire('warp_collect');
  }
  ship.warpPuddleGroup = group;
}

/** Whether the ship is in a starlight beam. */
export function isRiding(beam: Lane): boolean {
  return pointToSegDist(ship, beam, beam.to) <= beam.radius;
}

function rideBeam(): void {
  const beam = world.starlightBeams.find(isRiding);
  if (!beam) return;
  const length = dist(beam, beam.to);
  const alongX = (beam.to.x - beam.x) / length;
  const alongY = (beam.to.y - beam.y) / length;
  const speed = ship.vx * alongX + ship.vy * alongY;
  const top =
    ship.maxSpeed * ship.throttle * (ship.boosting ? ship.boostMult : 1) * (1 + BEAM.carry);
  if (Math.abs(speed) < top) {
    // Twice the hull's own drag, so that every hull reaches the beam's speed.
    const gain = 2 * ship.drag * speed * SIM_DT;
    ship.vx += alongX * gain;
    ship.vy += alongY * gain;
  }
  ship.heat = countDown(ship.heat, BEAM.cooling * SIM_DT);
}

/** One step of the repair stations, the sigils, the warp puddles and the starlight beams. */
export function updateZones(): void {
  keepWhere(world.regenStations, stepStation);
  keepWhere(world.sigils, stepSigil);
  wadeInPuddles();
  rideBeam();
}
