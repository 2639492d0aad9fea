import { PICKUPS } from '../content/index.ts';
import { type Box, type Orb, type Pickup, TAU, world } from '../engine/index.ts';
import { BOX_COLORS, BOX_RADIUS } from '../game/loot/boxes.ts';
import { GEM_COLOR } from '../game/loot/salvage.ts';
import { XP_COLOR } from '../game/loot/xp.ts';
import { gauge, halo } from './brush.ts';
import type { Easel } from './easel.ts';
import { drawAll, figure, type Look, satellite } from './places/look.ts';

/** An orb worth this much is violet: gold is for salvage. */
const RICH = { value: 8, color: 0xd8b0ff };

/** The XP crystals in view; the more one is worth, the larger it is. */
function drawXpOrbs(easel: Easel): void {
  const { world: layer, time } = easel.frame;
  for (const orb of world.xpOrbs) {
    const x = easel.drawnX(orb.prevX, orb.x);
    const y = easel.drawnY(orb.prevY, orb.y);
    if (!easel.sees(x, y, 30)) continue;
    const color = orb.value >= RICH.value ? RICH.color : XP_COLOR;
    const size = Math.min(1.7, 0.72 * orb.value ** 0.22);
    const spin = 0.8 + 0.2 * Math.sin(time * 4 + orb.x * 0.05);
    layer.glow(x, y, 17 * size).tint(color, 0.45);
    layer.image(easel.sprites.gem, x, y, size).stretched(spin, 1).tint(color);
  }
}

/** Salvage: a brass nut that tumbles like a coin, and glints as it shows its face. */
const SALVAGE: Look<Orb> = {
  color: GEM_COLOR,
  overhang: 40,
  draw(easel, at, gem) {
    const face = Math.abs(Math.sin(easel.frame.time * 2.2 + gem.x * 0.02));
    halo(easel, at, 30, 0.5);
    figure(easel, 'salvage', at)
      .stretched(0.3 + 0.7 * face, 1)
      .turned(0.5)
      .tint(0xffffff, 1.2);
    satellite(easel, 'flare', at, 7, -1, 0.6 * face ** 12).cover(0);
  },
};

function drawPickup(easel: Easel, pickup: Pickup): void {
  const { world: layer, time } = easel.frame;
  const kind = pickup.kind as keyof typeof PICKUPS;
  const { color } = PICKUPS[kind];
  const x = easel.x(pickup.x);
  const y = easel.y(pickup.y) + 3 * Math.sin(time * 3 + pickup.x);
  if (!easel.sees(x, y, 60)) return;
  layer.glow(x, y, 56).tint(color, 0.6);
  layer.ring(x, y, 25, 1.6, 1, 12).tint(color, 1);
  layer
    .image(easel.sprites[`${kind}Pickup`], x, y, 1.1)
    .turned(0.15 * Math.sin(time * 2) - TAU / 4)
    .tint(0xffffff, 1.2);
}

function drawBox(easel: Easel, box: Box, kind: keyof typeof BOX_COLORS): void {
  const { frame, dt } = easel;
  const color = BOX_COLORS[kind];
  const x = easel.x(box.x);
  const y = easel.y(box.y);
  if (!easel.sees(x, y, 2 * BOX_RADIUS)) return;
  frame.world.glow(x, y, 1.4 * BOX_RADIUS).tint(color, 0.45 + 0.4 * box.charge);
  for (let i = 0; i < 4; i++)
    frame.world
      .ring(x, y, BOX_RADIUS, 2, 0.19, 14)
      .turned(0.5 * frame.time + (TAU * i) / 4)
      .tint(color, 0.8);
  gauge(easel, x, y, BOX_RADIUS, 7, box.charge).tint(color, 1.6);
  frame.world
    .image(easel.sprites[kind], x, y, 1 + 0.25 * box.charge)
    .turned(0.12 * Math.sin(frame.time * 1.7))
    .tint(0xffffff, 1.15);
  frame
    .burst('infall', x, y, easel.particles((150 + 1200 * box.charge) * dt))
    .color(color)
    .scatter(1.3 * BOX_RADIUS)
    .speed(-90);
}

/** All that waits to be collected: XP, salvage, pickups, and boxes with the progress of a sit. */
export function drawLoot(easel: Easel): void {
  drawXpOrbs(easel);
  drawAll(easel, world.gems, SALVAGE);
  for (const box of world.weaponBoxes) drawBox(easel, box, 'weaponBox');
  for (const box of world.artifactBoxes) drawBox(easel, box, 'artifactBox');
  for (const pickup of world.pickups) drawPickup(easel, pickup);
}
