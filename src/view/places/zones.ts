// Ground that gives the ship something.

import { pointInCircle, TAU } from '../../engine/core/math/index.ts';
import { ship, type WorldSites } from '../../engine/core/state/index.ts';
import { SIGILS, SITES } from '../../game/content/sites.ts';
import type { SpriteId } from '../art/atlas.ts';
import { halo, line, noise, ripple, solid } from '../brush.ts';
import { chargingRing, emit, field, figure, type Look, meter, posts, shade } from './look.ts';

const PRIZE_SPRITES: Partial<Record<string, SpriteId>> = {
  level: 'levelPrize',
  weaponBox: 'weaponBox',
  purge: 'purgePrize',
  wheel: 'wheelPrize',
};

const SIGIL_SPRITES: Record<keyof typeof SIGILS, SpriteId> = {
  fury: 'furySigil',
  haste: 'hasteSigil',
  iron: 'ironSigil',
  greed: 'greedSigil',
};

const CROSSES = 7;

/** The emblem of what an event's ring gives. */
export function prizeSprite(kind: string): SpriteId {
  return PRIZE_SPRITES[kind] ?? 'star';
}

/** A ring to charge, with its prize in the middle. */
export const EVENT: Look<WorldSites['events'][number]> = {
  color: SITES.event.color,
  overhang: 60,
  draw(stage, at, { kind, charge }) {
    const { time } = stage.frame;
    chargingRing(stage, at, charge);
    posts(stage, 'pylon', at, 6, 0.25 * time);
    halo(stage, at, 100, 0.4 + 0.5 * charge);
    field(stage, 'runes', at, 58, 0.45 + 0.6 * charge).turned(-0.3 * time);
    solid(stage, prizeSprite(kind), at, 58 + 14 * charge + 2 * Math.sin(3 * time))
      .turned(kind === 'wheel' ? 1.4 * time : 0.12 * Math.sin(time))
      .tint(0xffffff, 1.1);
  },
};

/** A repair station. The gauge round it is what it has left, and a beam shows it at work. */
export const REPAIR_STATION: Look<WorldSites['regenStations'][number]> = {
  color: SITES.regen.color,
  overhang: 20,
  draw(stage, at, station) {
    const { pose, frame } = stage;
    field(stage, 'dome', at, at.size, 0.15 + 0.25 * station.charge);
    ripple(stage, at, at.size, 0.55, 0.4);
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
        stage,
        at.x,
        at.y,
        pose.x - at.x,
        pose.y - at.y,
        12 + 3 * Math.sin(18 * frame.time),
      ).tint(at.color, 0.9);
      emit(stage, 'ion', at, 1500)
        .trail(pose.x - at.x, pose.y - at.y, 0)
        .speed(50);
    }
    halo(stage, at, 100, 0.5);
    meter(stage, at, 52, station.charge, 4);
    figure(stage, 'repairStation', at).tint(0xffffff, 1.1);
  },
};

/** A puddle of bent space, which stirs faster with the ship in it. */
export const PUDDLE: Look<WorldSites['warpPuddles'][number]> = {
  color: SITES.puddles.color,
  overhang: 20,
  draw(stage, at, { group }) {
    const { forces, time } = stage.frame;
    const gain = group === ship.warpPuddleGroup ? 1.4 : 1;
    const spin = TAU * at.seed + 0.16 * time;
    shade(stage, at, 1.7 * at.size);
    field(stage, 'puddle', at, at.size / 0.9, 0.6 * gain)
      .turned(spin)
      .cover(1);
    emit(stage, 'ion', at, 130 * gain).scatter(at.size);
    forces
      .add(at.x, at.y, 1.2 * at.size)
      .hollow(0.55)
      .swirl(500 * gain)
      .outward(-140);
    const spread = (0.35 * time + at.seed) % 1;
    ripple(stage, at, at.size * spread, 0.5 * spread * (1 - spread), 0.3);
    at.color = 0x4a9cff;
    field(stage, 'vortex', at, 0.9 * at.size, 0.55 * gain).turned(4 * spin);
  },
};

/** A glyph in a circle of writing. */
export const SIGIL: Look<WorldSites['sigils'][number]> = {
  color: SITES.sigil.color,
  overhang: 70,
  draw(stage, at, sigil) {
    const { time } = stage.frame;
    const kind = sigil.kind as keyof typeof SIGILS;
    at.color = SIGILS[kind].color;
    shade(stage, at, 2 * at.size);
    halo(stage, at, 2.1 * at.size, 0.5 + 0.1 * Math.sin(2.5 * time));
    field(stage, 'runes', at, 1.2 * at.size, 1.1).turned(0.4 * time);
    for (let i = 0; i < 6; i++) {
      const from = (TAU * i) / 6 - 0.25 * time;
      const reach = 0.8 * at.size;
      const side = from + TAU / 3;

      line(
        stage,
        at.x + Math.cos(from) * reach,
        at.y + Math.sin(from) * reach,
        Math.cos(side) * reach,
        Math.sin(side) * reach,
        3,
      ).tint(at.color, 0.7);
    }
    figure(stage, SIGIL_SPRITES[kind], at, 2.3).tint(at.color, 1.35);
    emit(stage, 'ion', at, 160)
      .scatter(1.3 * at.size)
      .drift(0, -50);
  },
};
