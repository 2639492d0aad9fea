import { pointInCircle, ship, TAU, world, type WorldSites } from '../../../engine/index.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo, line, noise, ripple } from '../../../view/brush.ts';
import { fanfare } from '../../../view/places/bursts.ts';
import { emit, field, figure, type Look, meter, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { regen } from './rules.ts';

export { sprites } from './art.ts';

const CROSSES = 7;

/** A repair station. The gauge round it is what it has left, and a beam shows it at work. */
const REPAIR_STATION: Look<WorldSites['regenStations'][number]> = {
  color: regen.color,
  overhang: 20,
  draw(easel, at, station) {
    const { pose, frame } = easel;
    field(easel, 'dome', at, at.size, 0.15 + 0.25 * station.charge);
    ripple(easel, at, at.size, 0.55, 0.4);
    for (let i = 0; i < CROSSES; i++) {
      const age = 0.3 * frame.time + i / CROSSES;
      const angle = TAU * noise(Math.floor(age), i);
      const x = at.x + Math.cos(angle) * 0.62 * at.size;
      const y = at.y + Math.sin(angle) * 0.62 * at.size + 20 - 40 * (age % 1);
      const gain = 0.6 * Math.sin(Math.PI * (age % 1));
      frame.world.beam(x, y, 17, 6).tint(at.color, gain);
      frame.world.beam(x, y, 17, 6).facing(0, 1).tint(at.color, gain);
    }
    if (ship.hp < ship.hpMax && pointInCircle(ship, station, station.radius)) {
      line(
        easel,
        at.x,
        at.y,
        pose.x - at.x,
        pose.y - at.y,
        12 + 3 * Math.sin(18 * frame.time),
      ).tint(at.color, 0.9);
      emit(easel, 'ion', at, 1500)
        .trail(pose.x - at.x, pose.y - at.y, 0)
        .speed(50);
    }
    halo(easel, at, 100, 0.5);
    meter(easel, at, 52, station.charge, 4);
    figure(easel, 'repairStation', at).tint(0xffffff, 1.1);
  },
};

export const look: SiteLook = {
  layer: 'floor',
  draw(easel) {
    drawNearby(easel, world.regenStations, REPAIR_STATION);
  },
  effects: { regen: { prize: fanfare('dome') } },
};

export const icon: Drawing = {
  body: 'M20 12h8v8h8v8h-8v8h-8v-8h-8v-8h8z',
  faint: circle(24, 24, 20),
};
