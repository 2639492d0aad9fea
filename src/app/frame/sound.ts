import { BIOMES } from '../../content/index.ts';
import { MicroSfx } from '../../engine/audio/micro-sfx.ts';
import { makeSoundScene, type Mood, type SoundScene } from '../../engine/audio/scene.ts';
import { CFG } from '../../engine/core/config/index.ts';
import { clamp } from '../../engine/core/math/index.ts';
import { game, type Phase, ship, world } from '../../engine/core/state/index.ts';

/** The phases with music of their own. Any other but `'playing'` is a menu over the run. */
const PHASE_MOODS: Partial<Record<Phase, Mood>> = { menu: 'title', dead: 'death', won: 'win' };
/** So many enemies are no pressure, and so many are all of it. Each doubling adds the same. */
const CROWD = { calm: 6, full: 500 };
/** What a hull on the point of breaking adds. */
const WOUND_PRESSURE = 0.3;

const BIOME_IDS = Object.keys(BIOMES);

const scene = makeSoundScene();

function moodOfRun(): Mood {
  if (ship.exclusiveState === 'starpower') return 'starPower';
  return game.bossRoom ? 'boss' : 'flight';
}

function pressureOfRun(): number {
  if (game.overtime > 0) return 1;
  const crowd = Math.log(world.enemies.length / CROWD.calm) / Math.log(CROWD.full / CROWD.calm);
  return clamp(Math.max(0, crowd) + WOUND_PRESSURE * (1 - ship.hp / ship.hpMax), 0, 1);
}

function readScene(): SoundScene {
  const phaseMood = PHASE_MOODS[game.phase];
  scene.mood = phaseMood ?? moodOfRun();
  scene.biome = Math.max(0, BIOME_IDS.indexOf(world.biomeId));
  scene.pressure = pressureOfRun();
  scene.isFlying = game.phase === 'playing';
  scene.isMuffled = !phaseMood && !scene.isFlying;
  scene.throttle = ship.throttle;
  scene.heat = ship.heat / CFG.heat.max;
  scene.isBoosting = ship.boosting;
  scene.isStalled = ship.stalled;
  return scene;
}

/** Sounds this frame: its stings, and the music and the engine as the run now stands. */
export function playSound(): void {
  MicroSfx.flush(readScene());
}
