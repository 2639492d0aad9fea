import { repair, ship, SIM_DT, world, type WorldSites } from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { keepWhere } from '../../../game/lists.ts';
import { isShipWithin, keepAsLeft, spend } from '../../../game/world/features.ts';

/** A station holds `hull` of a ship's hull, and gives it over `seconds`. */
const REGEN = { hull: 0.6, seconds: 4 };

function stepStation(station: WorldSites['regenStations'][number]): boolean {
  if (ship.hp >= ship.hpMax || !isShipWithin(station, station.radius)) return true;
  const share = Math.min(station.charge, SIM_DT / REGEN.seconds);
  repair(ship, share * REGEN.hull * ship.hpMax);
  station.charge -= share;
  keepAsLeft(station);
  return station.charge > 0 || spend(station, 'regen');
}

export const regen: SiteRules = {
  order: 2,
  name: 'Repair Station',
  description: 'Mends a hull inside it, until it runs dry.',
  color: 0x62ff9a,
  build(plot, at) {
    plot.contents.regenStations.push({ ...plot.feature(at, 150), charge: 1 });
  },
  step: () => keepWhere(world.regenStations, stepStation),
};
