import { game, isOver, rebuildFrameCache } from '../engine/index.ts';
import type { Frame, ParticleBudget } from '../gpu/index.ts';
import type { Atlas } from './art/atlas.ts';
import { drawDamageNumbers } from './damage-numbers.ts';
import { drawDebugShapes } from './debug.ts';
import { Easel } from './easel.ts';
import { BurningLoops } from './effects/burning-loops.ts';
import { Effects } from './effects/index.ts';
import { drawShockWaves } from './effects/shock-waves.ts';
import { drawEnemies } from './foes/index.ts';
import { drawEdgeMarkers } from './markers/index.ts';
import { drawMission } from './missions/index.ts';
import { drawRaiders } from './missions/wards.ts';
import { drawLoot } from './pickups.ts';
import { drawFloor, drawSites, drawSolids } from './places/index.ts';
import { createScreenFlashes } from './screen-flashes.ts';
import { Engines } from './ship/engines.ts';
import { Hull } from './ship/hull.ts';
import { Ribbons } from './ship/ribbons.ts';
import { drawWakeLine } from './ship/wake-line.ts';
import { Wake } from './ship/wake.ts';
import { drawSpace } from './space.ts';
import { timeWorldObjects } from './sub-timers.ts';
import { drawThreats } from './threats.ts';
import { drawProjectiles, drawWarmUps } from './weapons/index.ts';

/** Something that can fill a frame. */
export interface View {
  readonly frame: Frame;
  /** Refills the frame, for a renderer with that many particle slots. A struggling one gets a plainer picture. */
  fill(budget: ParticleBudget, isStruggling?: boolean): void;
}

/** The picture of the run: it reads the state and the queues of effects, and changes no rule's state. */
export function createView(sprites: Atlas['sprites']): View {
  const easel = new Easel(sprites);
  const wake = new Wake();
  const ribbons = new Ribbons();
  const engines = new Engines();
  const hull = new Hull();
  const effects = new Effects(easel);
  const loops = new BurningLoops();
  const drawScreenFlashes = createScreenFlashes(easel);

  /** The wake claims its forces and the screen its flashes first, as both are rationed. */
  function drawGround(): void {
    drawScreenFlashes();
    wake.swirl(easel);
    if (game.phase !== 'dead') wake.push(easel);
    loops.draw(easel);
    effects.start();
    drawProjectiles(easel, true);
    effects.draw(true);
    drawShockWaves(easel);
    if (game.phase !== 'dead') hull.shade(easel);
  }

  function drawShip(): void {
    if (game.phase === 'dead') return;
    if (!isOver(game.phase)) drawWakeLine(easel);
    ribbons.draw(easel);
    drawDamageNumbers(easel);
    drawWarmUps(easel);
    engines.draw(easel);
    hull.draw(easel);
  }

  function drawOverlay(): void {
    if (!isOver(game.phase)) drawEdgeMarkers(easel);
    drawThreats(easel);
    drawDebugShapes(easel);
  }

  /** From back to front. */
  const paint = timeWorldObjects({
    space: () => drawSpace(easel),
    ground: drawGround,
    floor: () => drawFloor(easel),
    mission: () => drawMission(easel),
    rocks: () => drawSolids(easel),
    sites: () => drawSites(easel),
    pickups: () => drawLoot(easel),
    culling: () => rebuildFrameCache(),
    enemies: () => drawEnemies(easel),
    raiders: () => drawRaiders(easel),
    projectiles: () => drawProjectiles(easel, false),
    effects: () => effects.draw(false),
    ship: drawShip,
    shots: drawOverlay,
  });

  return {
    frame: easel.frame,
    fill(budget, isStruggling = false) {
      easel.isStruggling = isStruggling;
      easel.advance(budget);
      paint();
    },
  };
}
