import { type BiomeId, HULLS } from '../content/index.ts';
import {
  ACCESSIBILITY,
  angleDiff,
  camera,
  clamp,
  game,
  H,
  isOver,
  lerp,
  type Mover,
  type Point,
  ship,
  SIM_DT,
  W,
  world,
  zoom,
} from '../engine/index.ts';
import {
  createFire,
  createFluid,
  createFrame,
  createLights,
  type ParticleBudget,
} from '../gpu/index.ts';
import type { Atlas } from './art/atlas.ts';
import { KINDS } from './effects/data/kinds.ts';
import { Plays } from './effects/plays.ts';
import { FlashGate } from './flash-gate.ts';
import { fitKinds, FULL_BUDGET } from './particle-kinds.ts';
import { shownHull } from './ship/shown-hull.ts';
import { BIOME_LOOKS } from './sky/biomes.ts';
import { Dust } from './sky/dust.ts';
import { Warp } from './sky/warp.ts';

/** The ship as it is drawn: between two steps, and relative to the camera. */
export interface Pose {
  x: number;
  y: number;
  vx: number;
  vy: number;
  angle: number;
  /** The way that its engines push: its angle, or the course of a hull that hovers. */
  heading: number;
  throttle: number;
}

/** On the title the hull cruises at this speed, and sways by this many radians. */
const TITLE_DRIFT = { speed: 150, sway: 0.3, rate: 0.45 };

/** After a win the hull laps the view on an ellipse of this share of it, turning at most `turn` radians a second. */
const LAP = { speed: 380, share: 0.36, lead: 0.6, turn: 2.6 };

/** What is left of the effects' light and particles at the lowest `effectIntensity`. */
const FAINTEST = 0.25;

/** World units that the frame's camera jumps to a new sector, which leaves the old one's sparks behind. */
const LEAP = 9000;

/** Seconds. */
const LONGEST_FRAME = 0.5;

/** The share of the forces that stirs the fluid. They are made to throw motes, which have far more drag. */
const FLUID_RESPONSE = 0.25;

/** Seconds. The arena's wave blows fire out, whose threads would flicker over the crowd that it sweeps. */
const FIRE_LIFE = { usual: 2, inWave: 0.4 };

/** Its multiples spread evenly over 0..1. */
export const GOLDEN = 0.618034;

/** What every painter needs: the frame, the art, and where and when this picture is taken. */
export class Easel {
  readonly frame = createFrame(KINDS);
  /** The low tier has none: `isFlowing` tells. */
  readonly fluid = this.frame.use(createFluid({ leastTier: 'medium' }));
  readonly fire = this.frame.use(createFire());
  readonly lights = this.frame.use(createLights({ leastTier: 'medium' }));
  readonly dust = new Dust();
  readonly sprites: Atlas['sprites'];
  readonly pose: Pose = { x: 0, y: 0, vx: 0, vy: 0, angle: 0, heading: 0, throttle: 0 };
  readonly flashes = new FlashGate();
  readonly plays: Plays = new Plays(this);
  readonly warp = new Warp();
  /** Where the frame's camera was when this sector, or the title, was first shown. */
  readonly arrival: Point = { x: 0, y: 0 };
  biome = BIOME_LOOKS.drift;
  /** A factor on the light and the particles of effects, by the player's choice. */
  intensity = 1;
  /** Seconds since the last picture: none in a pause or a freeze. */
  dt = 0;
  /** The renderer's particle slots. */
  budget: ParticleBudget = FULL_BUDGET;
  /** Whether the device cannot hold even the low tier, and so is spared the planet and the fire's passes. */
  isStruggling = false;
  /** Whether this is the first picture of a run, or of the title. */
  isFresh = true;
  /** Whether the run has gone on unseen for so long that what it queued is old news. */
  isAfterGap = false;
  /** A factor on the counts of particles, lowered while one effect among very many is started. */
  thinning = 1;
  /** The same for the light of its flames. */
  glare = 1;
  /** How fiercely fire burns round the ship in this picture, 0..1. */
  blaze = 0;

  #shiftX = 0;
  #shiftY = 0;
  #cameraX = 0;
  #cameraY = 0;
  #simTime = 0;
  #dither = 0;
  /** The state that the last picture showed. Only its identity is used: a reset rebinds it. */
  #run: object | undefined;

  constructor(sprites: Atlas['sprites']) {
    this.sprites = sprites;
    this.lights.haze = 0.18;
    this.frame.use(this.dust.field);
    this.fluid.response = FLUID_RESPONSE;
  }

  /** The size of this renderer's effects ring, as a share of the high tier's. */
  get richness(): number {
    return this.budget.effects / FULL_BUDGET.effects;
  }

  /** Moves on to the state as it is now, and starts a new frame. */
  advance(budget: ParticleBudget): void {
    const biome = BIOME_LOOKS[(world.biomeId || 'drift') as BiomeId];
    if (budget !== this.budget || biome !== this.biome) fitKinds(this.frame, budget, biome.dust);
    this.budget = budget;
    this.biome = biome;
    this.intensity = lerp(FAINTEST, 1, ACCESSIBILITY.effectIntensity);
    this.blaze = 0;
    this.fire.life = game.bossArena?.wave ? FIRE_LIFE.inWave : FIRE_LIFE.usual;
    this.fire.gain = this.intensity;
    // Where no fluid flows, the fire's own eddies are all that it has.
    this.fire.turbulence = this.fluid.isFlowing ? 110 : 200;
    this.flashes.advance(game._rawDt);

    const cameraX = lerp(camera.prevX, camera.x, game._alpha);
    const cameraY = lerp(camera.prevY, camera.y, game._alpha);
    const simTime = (game._simFrame + game._alpha) * SIM_DT;
    this.isFresh = this.#run !== game;
    const leap = this.#run ? LEAP : 0;
    this.#run = game;
    this.warp.advance(this.isFresh);

    const isSimulated = game.phase !== 'menu' && !isOver(game.phase);
    this.dt = this.isFresh ? 0 : isSimulated ? Math.max(0, simTime - this.#simTime) : game._rawDt;
    this.#shiftX = this.isFresh ? leap : cameraX - this.#cameraX;
    this.#shiftY = this.isFresh ? 0 : cameraY - this.#cameraY;
    this.#cameraX = cameraX;
    this.#cameraY = cameraY;
    this.#simTime = simTime;
    if (game.phase === 'menu') this.#poseAdrift();
    else if (game.phase === 'won' && !this.isFresh) this.#poseOnLap();
    else this.#poseInFlight();

    this.frame.view.width = W / zoom;
    this.frame.view.height = H / zoom;
    this.frame.begin(this.dt, this.#shiftX, this.#shiftY);
    if (this.isFresh) {
      this.arrival.x = this.frame.camera.x;
      this.arrival.y = this.frame.camera.y;
    }
    this.isAfterGap = this.dt > LONGEST_FRAME;
    if (this.isAfterGap) this.dt = 0;
    this.plays.advance();
  }

  /** A world x, relative to the camera. */
  x(worldX: number): number {
    return worldX - this.#cameraX;
  }

  /** A world y, relative to the camera. */
  y(worldY: number): number {
    return worldY - this.#cameraY;
  }

  /**
   * Where a mover is drawn, between its last two steps. The caller reads the fields: a line that
   * reads them from things of more than four shapes boxes every number.
   */
  drawnX(prevX: number, x: number): number {
    return lerp(prevX, x, game._alpha) - this.#cameraX;
  }

  drawnY(prevY: number, y: number): number {
    return lerp(prevY, y, game._alpha) - this.#cameraY;
  }

  /** Puts a point where a mover is drawn. It makes no garbage, so long as it sees few shapes. */
  locate(mover: Mover, point: Point): void {
    point.x = mover.prevX + (mover.x - mover.prevX) * game._alpha - this.#cameraX;
    point.y = mover.prevY + (mover.y - mover.prevY) * game._alpha - this.#cameraY;
  }

  /** Whether anything within `radius` of a point relative to the camera may be in view. */
  sees(x: number, y: number, radius: number): boolean {
    const { view } = this.frame;
    return Math.abs(x) < view.width / 2 + radius && Math.abs(y) < view.height / 2 + radius;
  }

  /** This renderer's share of a high-tier count of particles, rounded now up and now down. */
  particles(count: number): number {
    this.#dither = (this.#dither + GOLDEN) % 1;
    return Math.floor(count * this.richness * this.thinning * this.intensity + this.#dither);
  }

  #poseInFlight(): void {
    const { pose } = this;
    pose.x = this.drawnX(ship.prevX, ship.x);
    pose.y = this.drawnY(ship.prevY, ship.y);
    pose.vx = ship.vx;
    pose.vy = ship.vy;
    pose.angle = ship.prevAngle + angleDiff(ship.prevAngle, ship.angle) * game._alpha;
    if (ship.fixedAngle === null) pose.heading = pose.angle;
    else if (ship.vx !== 0 || ship.vy !== 0) pose.heading = Math.atan2(ship.vy, ship.vx);
    pose.throttle = ship.throttle;
  }

  #poseOnLap(): void {
    const { pose, dt } = this;
    const { width, height } = this.frame.view;
    const ahead = Math.atan2(pose.y / height, pose.x / width) + LAP.lead;
    const wanted = Math.atan2(
      LAP.share * height * Math.sin(ahead) - pose.y,
      LAP.share * width * Math.cos(ahead) - pose.x,
    );
    pose.heading += clamp(angleDiff(pose.heading, wanted), -LAP.turn * dt, LAP.turn * dt);
    pose.angle = ship.fixedAngle ?? pose.heading;
    pose.vx = Math.cos(pose.heading) * LAP.speed;
    pose.vy = Math.sin(pose.heading) * LAP.speed;
    pose.x += pose.vx * dt;
    pose.y += pose.vy * dt;
    pose.throttle = 1;
  }

  #poseAdrift(): void {
    const { pose } = this;
    pose.x = pose.y = 0;
    pose.heading = -0.45 + TITLE_DRIFT.sway * Math.sin(this.frame.time * TITLE_DRIFT.rate);
    pose.angle = HULLS[shownHull()].stats.fixedAngle ?? pose.heading;
    pose.vx = Math.cos(pose.heading) * TITLE_DRIFT.speed;
    pose.vy = Math.sin(pose.heading) * TITLE_DRIFT.speed;
    pose.throttle = 0.6;
    this.#shiftX += pose.vx * this.dt;
    this.#shiftY += pose.vy * this.dt;
  }
}
