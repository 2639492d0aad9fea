import { expect, it } from 'vitest';
import {
  AXIS_MAX,
  camera,
  defineState,
  game,
  hashState,
  initPhysics,
  loadState,
  makeMover,
  Physics,
  playerInput,
  saveState,
  ship,
} from '../../../src/engine/index.ts';
import { FakeDisplay, startRun } from '../support.ts';

await initPhysics();

const rover = defineState('rover', () => ({ ...makeMover(), radius: 10, angle: 0, spin: 0 }));
const SQUARE = [1, 1, -1, 1, -1, -1, 1, -1];

const ROVER = {
  flight: false,
  start() {
    Physics.open();
    Physics.addRock({ x: 200, y: 0, radius: 50 }, SQUARE);
    Physics.addLoose(rover());
  },
  step: () => Physics.setVelocity(rover(), 300, 20),
};

it('with flight: false the ship is left alone, and the camera is the rules’ to move', () => {
  const display = startRun({ flight: false, step: () => (camera.x += 2) });
  Object.assign(playerInput, { moveX: AXIS_MAX, boost: true });
  Object.assign(ship, { vx: 50, invulnerable: true });
  const before = structuredClone(ship);
  display.play(6);
  expect(ship).toEqual(before);
  expect([game._simFrame, camera.prevX, camera.x]).toEqual([360, 718, 720]);
});

it('terrain stops a body that the rules drive, and a ray; no unseen hull is in the way', () => {
  startRun(ROVER).play(1);
  expect(rover().x).toBeGreaterThan(130);
  expect(rover().x).toBeLessThan(145);
  expect([Physics.size, ship.x]).toEqual([2, 0]);
  expect(Physics.raycast({ x: 0, y: 0 }, { x: 300, y: 0 })).toBeCloseTo(0.5);
  expect(Physics.raycast({ x: 0, y: 0 }, { x: 145, y: 0 })).toBe(Infinity);
});

it('a snapshot holds the terrain, in the middle of a contact', () => {
  startRun(ROVER).play(0.6);
  const snapshot = structuredClone(saveState());
  new FakeDisplay().play(1);
  const end = hashState();
  loadState(snapshot);
  new FakeDisplay().play(1);
  expect(hashState()).toBe(end);
});

it('a round rock stops the flown ship', () => {
  const display = startRun({
    start: () => (Physics.open(ship), Physics.addRock({ x: 300, y: 0, radius: 100 })),
  });
  ship.angle = 0;
  playerInput.moveX = AXIS_MAX;
  display.play(2);
  expect(ship.x).toBeGreaterThan(100);
  expect(ship.x).toBeLessThan(200);
});

it('the next run starts without the terrain of the last', () => {
  startRun(ROVER);
  expect(Physics.size).toBe(2);
  startRun();
  expect(Physics.size).toBe(0);
});

it('a rock is refused until there is a world to put it in', () => {
  startRun();
  expect(() => Physics.addRock({ x: 0, y: 0, radius: 5 })).toThrow(/Physics.open/);
});
