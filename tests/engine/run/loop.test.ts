import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import {
  applyExclusiveState,
  AXIS_MAX,
  camera,
  CFG,
  Clock,
  game,
  gameLoopTick,
  hashState,
  Modifiers,
  playerInput,
  rand,
  requestHitFreeze,
  resetFrameTiming,
  sendCommand,
  setInputSource,
  setPaused,
  setRules,
  setSteering,
  ship,
  SIM_DT,
} from '../../../src/engine/index.ts';
import { takeHit } from '../../../src/engine/player/health.ts';
import { SEEDED, startRun } from '../support.ts';

describe('stepping', () => {
  it('only records the time on the first tick', () => {
    startRun();
    resetFrameTiming();
    gameLoopTick(5000);
    expect(game).toMatchObject({ _simFrame: 0, wallTime: 0 });
    gameLoopTick(5020);
    expect(game._simFrame).toBe(1);
  });

  it.each([15, 30, 60, 120, 144, 240])('takes sixty steps a second at %i Hz', (hz) => {
    startRun().play(5, hz);
    expect(game._simFrame).toBe(300);
    expect(game.time).toBeCloseTo(5);
    expect(Clock.now()).toBeCloseTo(5000);
  });

  it('takes exactly one step in every frame at 60 Hz', () => {
    const display = startRun();
    const counts = Array.from({ length: 3000 }, () => (display.frame(), game._stepsThisFrame));
    expect(new Set(counts)).toEqual(new Set([1]));
  });

  it('tells the frame how much was stepped, and how far it is into the next step', () => {
    startRun().frame(37.5);
    expect(game).toMatchObject({ _stepsThisFrame: 2, _dt: 2 * SIM_DT, _rawDt: 0.0375 });
    expect(game._alpha).toBeCloseTo(0.25);
  });

  it('takes four steps at most for a long frame, and one for a stall', () => {
    const display = startRun();
    const stepsFor = (ms: number) => (display.frame(ms), game._stepsThisFrame);
    expect([240, 10, 60_000, 10].map(stepsFor)).toEqual([4, 0, 1, 0]);
    expect(game.wallTime).toBeCloseTo(60.26);
  });

  it('still moves at half speed on a device whose every frame is a stall', () => {
    const display = startRun();
    game.timeDilation = 0.5;
    display.play(10, 2);
    expect(game._simFrame).toBe(10);
  });

  it.each([
    [{ timeDilation: 2, levelSpeedMult: 3, juiceDilation: 0.5 }, 180],
    [{ timeDilation: 50 }, 3000],
    [{ juiceDilation: 0 }, 6],
    [{ juiceDilation: 9 }, 60],
    [{ timeDilation: -1 }, 0],
    [{ timeDilation: NaN }, 0],
  ])('runs a second under %o as %i steps', (factors, steps) => {
    const display = startRun();
    Object.assign(game, factors);
    display.play(1);
    expect(game._simFrame).toBe(steps);
  });

  it.each(['menu', 'paused', 'levelup', 'dead'] as const)(
    'takes no step in the phase %s, though real time passes',
    (phase) => {
      const display = startRun();
      game.phase = phase;
      display.play(1);
      expect(game._simFrame).toBe(0);
      expect(game.uiTime).toBeCloseTo(1);
    },
  );

  it('stops on the very step that changes the phase, and does not make the time up', () => {
    const display = startRun({
      step() {
        if (game._simFrame === 0) game.phase = 'levelup';
      },
    });
    display.frame(66);
    expect(game._simFrame).toBe(1);
    game.phase = 'playing';
    display.frame(1);
    expect(game._simFrame).toBe(2);
  });

  it('agrees with whole-number arithmetic under any timestamps', () => {
    const gap = fc.oneof(
      { arbitrary: fc.integer({ min: 1, max: 70 }), weight: 8 },
      fc.integer({ min: -500, max: 500 }),
      fc.constantFrom(0, 250, 251, 1e9, -1e9, NaN, Infinity, -Infinity),
    );
    const property = fc.property(
      fc.array(gap, { maxLength: 60, size: 'max' }),
      fc.nat(4),
      (gaps, rate) => {
        startRun();
        game.timeDilation = rate;
        let now = 0;
        // In thirds of a millisecond, so that a step is exactly 50.
        let owed = 0;
        let steps = 0;
        for (const ms of gaps) {
          gameLoopTick(now + ms);
          if (Number.isFinite(ms)) {
            now += ms;
            owed = ms > 250 ? 50 * rate : owed + Math.min(200, 3 * Math.max(0, ms)) * rate;
          }
          const due = Math.floor(owed / 50);
          owed -= 50 * due;
          steps += due;
          expect([game._stepsThisFrame, game._simFrame]).toEqual([due, steps]);
          expect(game._alpha).toBeCloseTo(owed / 50, 6);
          expect(game.wallTime + game.uiTime).toBeLessThan(Infinity);
        }
      },
    );
    fc.assert(property, SEEDED);
  });

  it('reaches one state at step 120, whatever the frames, freezes and pauses on the way', () => {
    const hashUnder = (frames: number[]) => {
      let hash = '';
      const display = startRun({
        step() {
          if (rand() < 0.1 && takeHit(ship, 9, 0) !== 'ignored') requestHitFreeze(0.05);
          if (game._simFrame === 120) hash = hashState();
        },
      });
      setInputSource({
        sample(input) {
          setSteering(input, (game._simFrame % 50) - 25, 10);
          input.boost = game._simFrame > 40;
        },
      });
      for (let i = 0; !hash; i++) {
        setPaused(i % (frames.length + 7) === 3);
        display.frame(frames[i % frames.length]);
      }
      return hash;
    };
    const expected = hashUnder([1000 / 60]);
    const frames = fc.array(fc.double({ min: 4, max: 400, noNaN: true }), { minLength: 1 });
    fc.assert(
      fc.property(frames, (each) => {
        expect(hashUnder(each)).toBe(expected);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});

describe('a step', () => {
  it('flies the ship alone when there are no rules, with the camera leading it', () => {
    const display = startRun();
    setRules(null);
    playerInput.moveX = AXIS_MAX;
    display.play(3);
    expect(ship.x).toBeGreaterThan(600);
    expect(camera.x - ship.x).toBeCloseTo(ship.maxSpeed * CFG.camera.lead, 0);
  });

  it('applies and expires the modifiers on the ship', () => {
    const display = startRun();
    ship._base.thrust = 100;
    Modifiers.add({ target: ship.eid, stat: 'thrust', mode: 'percent', value: 1, duration: 1 });
    display.play(0.5);
    expect(ship.thrust).toBe(200);
    display.play(0.5);
    expect(ship.thrust).toBe(100);
  });

  it('lets the input source answer a level-up with a command, stamped with its step', () => {
    const command = vi.fn(() => void (game.phase = 'playing'));
    const display = startRun({ command });
    setInputSource({ sample() {}, decide: () => sendCommand('pick', 2) });
    display.play(0.5);
    game.phase = 'levelup';
    display.play(0.5);
    expect(command.mock.calls).toEqual([[{ name: 'pick', value: 2, step: 30 }]]);
  });

  it('goes on after rules that threw', () => {
    const step = vi.fn().mockImplementationOnce(() => {
      throw new Error('bad step');
    });
    const display = startRun({ step });
    expect(() => display.frame()).toThrow('bad step');
    display.play(1);
    expect(step).toHaveBeenCalledTimes(61);
  });
});

describe('the watchdog', () => {
  it('clears a stuck invulnerability after five seconds of play, by one command', () => {
    const command = vi.fn();
    const display = startRun({ command });
    ship.invulnerable = true;
    display.play(4.9);
    setPaused(true);
    display.play(10);
    setPaused(false);
    expect(ship.invulnerable).toBe(true);
    display.play(1);
    expect(ship.invulnerable).toBe(false);
    expect(command).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ name: 'rescue' }));
  });

  it('goes by real time, even while the steps stand still', () => {
    const display = startRun();
    ship.invulnerable = true;
    game._hitFreezeTimer = 60;
    display.play(5.1);
    expect([ship.invulnerable, game._simFrame]).toEqual([false, 0]);
  });

  it('leaves Star Power alone', () => {
    const command = vi.fn();
    const display = startRun({ command });
    applyExclusiveState(ship, 'starpower', 15);
    display.play(14);
    expect(ship.invulnerable).toBe(true);
    expect(command).not.toHaveBeenCalled();
  });

  it('does not take one grace after another for a stuck one', () => {
    const command = vi.fn();
    startRun({ command, step: () => void takeHit(ship, 0.1, 0) }).play(12);
    expect(ship.invulnerable).toBe(true);
    expect(command).not.toHaveBeenCalled();
  });
});
