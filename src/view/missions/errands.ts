// The looks of what the ship must reach, fetch or catch.

import { type Point, TAU } from '../../engine/core/math/index.ts';
import {
  type Cache,
  game,
  type MissionDetails,
  type Ring,
  type Traveller,
} from '../../engine/core/state/index.ts';
import { COURIER } from '../../game/missions/chase.ts';
import { EXTRACTION } from '../../game/missions/extraction.ts';
import { GATE_RADIUS } from '../../game/missions/gauntlet.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { CACHE_RADIUS } from '../../game/missions/scavenge.ts';
import { halo, light, lightning, line, makeSpot, noise, ripple, shed } from '../brush.ts';
import {
  chargingRing,
  dashes,
  drawOne,
  emit,
  field,
  figure,
  type Look,
  meter,
  posts,
  satellite,
  shade,
} from '../places/look.ts';
import type { Stage } from '../stage.ts';
import { beckon, drawRoute, exhaust, guide, sights } from './signs.ts';

type Gate = MissionDetails['gauntlet']['gates'][number];

/** The core trails this far behind the ship that tows it. */
const TOW_LINE = 78;
const CRACK_COLOR = 0xffb050;
const GATES_SHOWN = 4;

const towed = makeSpot();

/** A beacon, whose lamp turns and brightens as its ring charges. */
export const BEACON: Look<Ring> = {
  color: GOAL_COLOR,
  overhang: 70,
  draw(stage, at, { charge }) {
    const { time } = stage.frame;
    chargingRing(stage, at, charge);
    posts(stage, 'post', at, 6, 0.1 * time);
    for (let i = 0; i < 2; i++)
      field(stage, 'sweep', at, at.size, 0.12 + 0.14 * charge).turned(1.2 * time + i * Math.PI);
    halo(stage, at, 110, 0.25 + 0.2 * charge);
    figure(stage, 'beacon', at, 1.1).turned(-TAU / 4);
    light(stage, 'flare', at, 60 + 90 * charge)
      .turned(1.2 * time)
      .tint(at.color, 1.2);
  },
};

const PAD: Look<Point> = {
  color: GOAL_COLOR,
  radius: EXTRACTION.padRadius,
  overhang: 70,
  draw(stage, at) {
    field(stage, 'dome', at, at.size, 0.35);
    ripple(stage, at, at.size, 0.8);
    posts(stage, 'post', at, 4, TAU / 8);
    beckon(stage, at);
    figure(stage, 'pad', at, 1.15);
  },
};

/** The core has a crack for each time that it has been dropped. */
export function drawExtraction(
  stage: Stage,
  { core, pad, isCarried, drops, dropTimer }: MissionDetails['extraction'],
): void {
  const { pose, frame } = stage;
  drawOne(stage, pad, PAD);
  const swing = pose.heading + 0.16 * Math.sin(2.2 * frame.time);
  const at = towed;
  at.x = isCarried ? pose.x - Math.cos(swing) * TOW_LINE : stage.x(core.x);
  at.y = isCarried ? pose.y - Math.sin(swing) * TOW_LINE : stage.y(core.y);
  at.size = EXTRACTION.coreRadius;
  at.color = GOAL_COLOR;
  if (!stage.sees(at.x, at.y, 5 * at.size)) return;
  halo(stage, at, 3.2 * at.size, 0.35);
  emit(stage, 'ion', at, 600).scatter(at.size).speed(70);
  if (isCarried) {
    at.vx = pose.x - at.x;
    at.vy = pose.y - at.y;
    line(stage, at.x, at.y, at.vx, at.vy, 16).tint(at.color, 0.35);
    lightning(stage, at, noise(Math.floor(12 * frame.time)), 4, at.color, 1);
  } else if (dropTimer > 0)
    meter(stage, at, at.size + 12, 1 - dropTimer / EXTRACTION.dropSeconds, 4);
  else {
    beckon(stage, at);
    field(stage, 'vortex', at, 3 * at.size, 0.4).turned(frame.time);
  }
  figure(stage, 'reactor', at, isCarried ? 0.85 : 1.15).turned(0.6 * frame.time);
  for (let i = 0; i < drops; i++) {
    at.vx = Math.cos(2.4 * i + 0.6 * frame.time) * at.size;
    at.vy = Math.sin(2.4 * i + 0.6 * frame.time) * at.size;
    lightning(stage, at, i, 6, CRACK_COLOR, 1.3);
  }
}

const COURIER_LOOK: Look<Traveller> = {
  color: GOAL_COLOR,
  radius: COURIER.radius,
  overhang: 260,
  draw(stage, at, { angle }) {
    const sprint = game.mission?.type === 'chase' ? game.mission.sprintTimer : 0;
    const speed = Math.hypot(at.vx, at.vy);
    shade(stage, at, 3 * at.size);
    stage.frame.forces.add(at.x, at.y, 2 * at.size).outward(5 * speed);
    for (let side = -20; side <= 20; side += 40)
      exhaust(stage, at, angle, 34, side, 30 + 0.3 * speed);
    figure(stage, 'courier', at).turned(angle);
    if (sprint === 0) return sights(stage, at, at.size + 18);
    field(stage, 'dome', at, at.size + 14, 1.2);
    meter(stage, at, at.size + 16, sprint / COURIER.sprintSeconds, 3);
    shed(stage, 'spark', at, 400).scatter(at.size).speed(60);
  },
};

/** The courier and the way that it will go. While it cannot be caught, it is in a bubble. */
export function drawChase(stage: Stage, { courier }: MissionDetails['chase']): void {
  drawRoute(stage, courier);
  drawOne(stage, courier, COURIER_LOOK);
}

const SEARCH_AREA: Look<Cache['area']> = {
  color: GOAL_COLOR,
  overhang: 20,
  draw(stage, at) {
    const { markings, time } = stage.frame;
    const ping = (0.3 * time) % 1;
    dashes(stage, markings, at, at.size, 0.04 * time, 0.45);
    markings
      .ring(at.x, at.y, at.size * ping, 1.5, 1, 60)
      .tint(at.color, 0.3 * Math.sin(Math.PI * ping));
  },
};

const CACHE: Look<Cache> = {
  color: GOAL_COLOR,
  radius: CACHE_RADIUS,
  overhang: 90,
  draw(stage, at) {
    halo(stage, at, 3.2 * at.size, 0.3);
    beckon(stage, at);
    figure(stage, 'cache', at).turned(0.6 + 0.2 * Math.sin(stage.frame.time));
    sights(stage, at, at.size + 20);
  },
};

/** Each cache that the lamps have found, and for each of the rest only the ground to search. */
export function drawScavenge(stage: Stage, { caches }: MissionDetails['scavenge']): void {
  for (const cache of caches) {
    if (cache.isFound) drawOne(stage, cache, CACHE);
    else drawOne(stage, cache.area, SEARCH_AREA);
  }
}

const LATER_GATE: Look<Gate> = {
  color: GOAL_COLOR,
  radius: GATE_RADIUS,
  overhang: 60,
  draw(stage, at, { angle }) {
    stage.frame.world
      .ring(at.x, at.y, at.size, 2)
      .stretched(0.3, 1)
      .turned(angle)
      .tint(at.color, 0.3);
    for (let side = -1; side <= 1; side += 2)
      satellite(stage, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.1).tint(
        0xffffff,
        0.55,
      );
  },
};

const NEXT_GATE: Look<Gate> = {
  ...LATER_GATE,
  overhang: 120,
  draw(stage, at, { angle }) {
    const { world, forces, time } = stage.frame;
    shade(stage, at, 2.2 * at.size);
    halo(stage, at, 2 * at.size, 0.2)
      .stretched(0.6, 1)
      .turned(angle);
    field(stage, 'dome', at, at.size, 0.7).stretched(0.42, 1).turned(angle);
    world
      .ring(at.x, at.y, at.size, 7, 1, 0.3 * at.size)
      .stretched(0.42, 1)
      .turned(angle)
      .tint(at.color, 1.2);
    for (let i = 0; i < 4; i++) {
      const flight = (0.8 * time + i / 4) % 1;
      satellite(stage, 'bracket', at, 260 * (flight - 0.5), angle, 3)
        .cover(0)
        .tint(at.color, 1.2 * Math.sin(Math.PI * flight));
    }
    for (let side = -1; side <= 1; side += 2) {
      satellite(stage, 'post', at, -at.size - 14, angle + (side * TAU) / 4, 1.4);
      satellite(stage, 'flare', at, at.size + 7, angle + (side * TAU) / 4, 1)
        .cover(0)
        .tint(at.color, 1.2);
    }
    forces.add(at.x, at.y, 1.6 * at.size).push(Math.cos(angle) * 1100, Math.sin(angle) * 1100);
    emit(stage, 'ion', at, 700)
      .scatter(0.8 * at.size)
      .aim(angle, 0.1)
      .speed(200);
  },
};

/** The next gate, lit and with chevrons through it, and the few after it, dark. */
export function drawGauntlet(stage: Stage, { gates }: MissionDetails['gauntlet']): void {
  for (let i = 1; i < Math.min(GATES_SHOWN, gates.length); i++) {
    guide(stage, gates[i]!, gates[i - 1]!);
    drawOne(stage, gates[i]!, LATER_GATE);
  }
  drawOne(stage, gates[0]!, NEXT_GATE);
}
