import * as engine from 'starwake/engine';
import { createStage, type Effect, EFFECTS, type PlayOptions } from 'starwake/stage';
import { ARENA, fight, type Moment, moments, since, TWIN_STICK, WALLS } from './rules.ts';

const stage = await createStage(document.body, { bloom: true });
const { camera, frame } = stage;
for (const name of ['hero', 'drone', 'brute', 'wall'])
  await stage.load({ [name]: { src: `${name}.png`, density: 2 } });
Object.assign(frame.backdrop, { space: 0x04030c, nebulaA: 0x1c0c40, nebulaB: 0x06203c });

const spark = { life: 0.4, speed: 260, speedSpread: 0.9, streak: 0.04, brightness: 14 };
const SPARKS: Effect = {
  version: 1,
  emitters: [{ ...spark, bursts: [{ count: 14 }], color: '#30ffc0', collision: 'bounce' }],
};
const SHOW: Record<Moment, [engine.JuiceEvent, Effect, PlayOptions]> = {
  fired: ['player_shot', SPARKS, { scale: 0.3 }],
  struck: ['object_hit', SPARKS, {}],
  arrived: ['warp_collect', EFFECTS.magic, { scale: 0.3, amount: 0.2 }],
  drone: ['enemy_kill', EFFECTS.explosion, { scale: 0.35, amount: 0.5 }],
  brute: ['elite_kill', EFFECTS.explosion, { scale: 0.8 }],
  hurt: ['player_hull_hit', EFFECTS.magic, { scale: 1.4 }],
  wave: ['event_done', EFFECTS.dissolve, { scale: 0.7 }],
};
const trail = stage.play(EFFECTS.trail, 0, 0, { scale: 0.5, amount: 1.3 });

await engine.initPhysics();
engine.setRules(TWIN_STICK);
engine.setInputSource(engine.createControls(document.body, { aimFrom: () => fight().hero }));
engine.startNewGame({ seed: 'arena' });
for (const press of ['keydown', 'click']) addEventListener(press, () => engine.MicroSfx.unlock());

/** Where a body is drawn: between its last two steps. */
const place = (
  { x, y, prevX, prevY }: engine.Mover,
  share = engine.game._alpha,
): [number, number] => [engine.lerp(prevX, x, share), engine.lerp(prevY, y, share)];
const inView = ({ x, y }: engine.Point): [number, number] => [x - camera.x, y - camera.y];
/** The less of the arena that fits a view's `span`, the more closely the camera follows. */
const follow = (at: number, span: number): number => at * Math.max(0, 1 - span / 1350);
let lostFor = 0;

stage.onFrame((dt, nowMs) => {
  engine.setDimensions(stage.size.width, stage.size.height);
  engine.gameLoopTick(nowMs);
  const { hero, foes, shots, tally } = fight();
  const text = `Wave ${tally.wave}`;
  for (const [moment, { x, y }] of moments.splice(0)) {
    const [sound, effect, options] = SHOW[moment];
    stage.play(effect, x, y, moment === 'wave' ? { ...options, text } : options);
    engine.MicroSfx.play(sound);
  }
  engine.MicroSfx.flush();

  const [x, y] = ([trail.x, trail.y] = place(hero));
  const { width, height } = frame.view;
  Object.assign(camera, { x: follow(x, width), y: follow(y, height), zoom: engine.zoom });
  engine.placeAt(engine.camera, camera.x, camera.y);
  frame.world.ring(...inView(ARENA), ARENA.radius + 3, 6, 1, 50).tint(0x3080ff, 1.4);
  for (const wall of WALLS) stage.sprite('wall', wall.x, wall.y);
  for (const wall of WALLS) frame.obstacles.box(...inView(wall), 80, 80);
  for (const shot of shots)
    frame.world
      .bolt(...inView(shot), 44, 10)
      .turned(shot.heading)
      .tint(0x40ffd0, 2);
  for (const foe of foes)
    stage
      .sprite(foe.kind, ...place(foe))
      .turned(engine.angle(foe, hero))
      .flash(Math.max(0, 1 - 8 * since(foe.hitAt)));
  const charge = Math.min(1, since(hero.rammedAt) / 1.5);
  frame.world.ring(...inView(trail), 34, 2, charge).tint(0x40ffd0, 0.5);
  if (hero.lives > 0) stage.sprite('hero', x, y).turned(hero.aim);

  const caption = `${text} · ${tally.score} · ${'♥'.repeat(hero.lives) || 'Game over'}`;
  stage.text(caption, camera.x, camera.y - height / 2 + 40, { font: '30px system-ui' });
  lostFor = hero.lives > 0 ? 0 : lostFor + dt;
  if (lostFor > 4) engine.startNewGame({ seed: String(Date.now()) });
});
