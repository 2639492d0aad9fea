import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { crank, draw, skip } from '../../scripts/browser/hand-crank.ts';
import { BACKENDS } from '../support/backends.ts';
import { useBrowser } from '../support/browser.ts';
import { fly, worstGap } from '../support/flight.ts';
import type { Game } from '../support/game.ts';
import { countHues, countLit } from '../support/pixels.ts';

const open = useBrowser('webgpu');
const VIEWPORT = { width: 640, height: 360 };

describe.each(BACKENDS)('on %s', (backend) => {
  let game: Game;

  beforeAll(async () => {
    game = await open(`renderer=${backend}&seed=play`, { byHand: true, viewport: VIEWPORT });
    await game.ready();
  });
  afterEach(() => game.expectHealthy(backend));
  afterAll(() => game.close());

  const pressKey = (key: string): Promise<void> => game.page.keyboard.press(key);
  const phase = async (): Promise<string> => (await game.status()).phase;
  const readShip = () =>
    game.page.evaluate(() => {
      const { x, y, vx, vy, boosting, heat } = window.starwake.engine.ship;
      return { x, y, vx, vy, boosting, heat };
    });

  async function hold(keys: string[], seconds: number): Promise<void> {
    for (const key of keys) await game.page.keyboard.down(key);
    await skip(game.page, seconds);
    for (const key of keys) await game.page.keyboard.up(key);
  }

  async function startAfresh(): Promise<void> {
    await game.startRun('play');
    await draw(game.page);
  }

  describe('a player', () => {
    it('sees the title over a picture, and launches with Enter', async () => {
      await draw(game.page);
      await game.dialog('Starwake').getByRole('button', { name: 'Launch' }).waitFor();
      expect(await phase()).toBe('menu');
      await game.expectPicture();

      await pressKey('Enter');
      await crank(game.page, 0.1);
      await game.dialog('Starwake').waitFor({ state: 'hidden' });
      expect(await game.status()).toMatchObject({ phase: 'playing', simFrame: 4, tier: 'low' });
    });

    it.each([
      ['KeyD', 1, 0],
      ['KeyW', 0, -1],
      ['ArrowLeft', -1, 0],
      ['ArrowDown', 0, 1],
    ])('steers with %s', async (key, x, y) => {
      await game.startRun('play');
      await hold([key], 0.5);
      const { vx, vy } = await readShip();
      expect(vx * x + vy * y).toBeGreaterThan(0.8 * Math.hypot(vx, vy));
    });

    it('boosts with Space, which is faster and hotter', async () => {
      await game.startRun('play');
      await hold(['KeyD'], 0.5);
      const cruising = await readShip();
      await game.startRun('play');
      await hold(['KeyD', 'Space'], 0.5);
      const boosted = await readShip();

      expect([cruising.boosting, boosted.boosting]).toEqual([false, true]);
      expect(boosted.vx).toBeGreaterThan(cruising.vx);
      expect(boosted.heat).toBeGreaterThan(cruising.heat);
    });

    it('flies toward the held mouse, and boosts with its right button', async () => {
      const { mouse } = game.page;
      await game.startRun('play');
      await mouse.move(VIEWPORT.width / 2 - 120, VIEWPORT.height / 2 + 120);
      await mouse.down();
      await skip(game.page, 0.5);
      const { vx, vy, boosting } = await readShip();
      await mouse.down({ button: 'right' });
      await skip(game.page, 0.1);
      const boosted = await readShip();
      await mouse.up({ button: 'right' });
      await mouse.up();

      expect((vy - vx) / Math.SQRT2).toBeGreaterThan(0.8 * Math.hypot(vx, vy));
      expect([boosting, boosted.boosting]).toEqual([false, true]);
    });

    it('kills something', async () => {
      await startAfresh();
      for (let second = 0; second < 60 && (await game.status()).kills === 0; second++) {
        await game.page.evaluate(() => {
          const { ship } = window.starwake.engine;
          ship.hp = ship.hpMax;
        });
        await skip(game.page, 1);
      }
      await draw(game.page);
      expect((await game.status()).kills).toBeGreaterThan(0);
    });

    it('levels up, and picks a card by its key', async () => {
      await startAfresh();
      await game.fillXp();
      await crank(game.page, 0.1);
      await game.dialog('Level up').waitFor();
      const offers = await game.page.evaluate(() => window.starwake.state.choices().offers);

      await pressKey('Digit2');
      await game.dialog('Level up').waitFor({ state: 'hidden' });
      expect(await game.page.evaluate(() => window.starwake.state.loadout().picks)).toEqual([
        offers[1],
      ]);
      expect(await phase()).toBe('playing');
    });

    it('pauses with Escape, resumes with the mouse, and quits to the title', async () => {
      await startAfresh();
      await hold(['KeyD'], 0.2);
      await pressKey('Escape');
      const hash = await game.hash();
      await hold(['KeyA'], 1);
      expect([await phase(), await game.hash()]).toEqual(['paused', hash]);

      await game.dialog('Paused').getByRole('button', { name: 'Resume' }).click();
      await skip(game.page, 0.1);
      expect(await game.hash()).not.toBe(hash);

      await pressKey('Escape');
      await game.dialog('Paused').getByRole('button', { name: 'Quit to title' }).click();
      await game.dialog('Starwake').waitFor();
      expect(await phase()).toBe('menu');
    });

    it('dies, gives up the revive, sees the results after the explosion, and flies again with Enter', async () => {
      await startAfresh();
      await game.page.evaluate(() => void (window.starwake.engine.ship.hp = 0));
      await crank(game.page, 0.1);
      expect(await phase()).toBe('revive');
      await game.dialog('Hull lost').getByRole('button', { name: 'Give up' }).click();
      expect([await phase(), await game.dialog('Ship lost').isVisible()]).toEqual(['dead', false]);
      await skip(game.page, 1.2);
      await draw(game.page);
      await game.dialog('Ship lost').getByRole('button', { name: 'Fly again' }).waitFor();

      await pressKey('Enter');
      await draw(game.page);
      expect(await game.status()).toMatchObject({ phase: 'playing', simFrame: 0, kills: 0 });
    });
  });

  describe('with the ship flying alone', () => {
    /** Shows only these layers, and these kinds and effects. The overlay is left shut, as it was found. */
    async function showOnly(layers: string[], kinds: string[]): Promise<void> {
      await pressKey('F3');
      await pressKey('F3');
      await game.page.evaluate(
        ([shownLayers, shownKinds]) => {
          for (const group of ['Layers', 'Particles', 'Effects']) {
            for (const button of document.querySelectorAll<HTMLElement>(
              `[aria-label="${group}"] button`,
            )) {
              const isWanted = (group === 'Layers' ? shownLayers : shownKinds).includes(
                button.textContent,
              );
              if (button.ariaPressed !== String(isWanted)) button.click();
            }
          }
        },
        [layers, kinds] as const,
      );
      await pressKey('F3');
    }

    const readParticles = () => game.page.evaluate(() => window.starwake.readParticles());
    const grantStarPower = (seconds: number): Promise<void> =>
      game.page.evaluate((duration) => {
        const { applyExclusiveState, ship } = window.starwake.engine;
        applyExclusiveState(ship, 'starpower', duration);
      }, seconds);

    /** An empty sky: a frame with no particles forgets those of the test before. */
    async function startAlone(layers: string[], kinds: string[]): Promise<void> {
      await game.page.evaluate(() => window.starwake.engine.setRules(null));
      await showOnly([], []);
      await startAfresh();
      await showOnly(layers, kinds);
    }

    it('a boss kill throws 30 pale blue particles from the ship, which fly straight and expire', async () => {
      await startAlone(['particles', 'forces'], ['juice']);
      await hold(['KeyD', 'KeyS'], 0.5);
      await draw(game.page);
      // In a pause the ship and the camera stand still, so the burst's place is exact.
      await pressKey('Escape');
      const ship = await game.page.evaluate(() => {
        const {
          ship: { x, y },
          camera,
          game: { _alpha },
          Juice,
          lerp,
        } = window.starwake.engine;
        Juice.fire('boss_kill');
        return {
          x: x - lerp(camera.prevX, camera.x, _alpha),
          y: y - lerp(camera.prevY, camera.y, _alpha),
        };
      });
      await draw(game.page);
      const readCamera = () =>
        game.page.evaluate(() => {
          const { camera, game: run, lerp, SIM_DT } = window.starwake.engine;
          return {
            x: lerp(camera.prevX, camera.x, run._alpha),
            y: lerp(camera.prevY, camera.y, run._alpha),
            time: (run._simFrame + run._alpha) * SIM_DT,
          };
        });
      const born = await readParticles();
      const from = await readCamera();

      expect(born.map(({ effect }) => effect)).toEqual(Array(30).fill('juice'));
      expect(Math.hypot(ship.x, ship.y)).toBeGreaterThan(5);
      for (const { x, y, color, age } of born) {
        expect([color >> 16, (color >> 8) & 255, color & 255, age]).toEqual([200, 220, 255, 0]);
        expect(Math.hypot(x - ship.x, y - ship.y)).toBeLessThan(0.01);
      }
      expect(new Set(born.map(({ vx, vy }) => `${vx > 0} ${vy > 0}`)).size).toBe(4);

      await pressKey('Escape');
      await crank(game.page, 0.4, 15);
      const to = await readCamera();
      expect(to.time - from.time).toBeCloseTo(0.4, 3);
      const expected = born.map((one) =>
        fly({ ...one, x: one.x + from.x - to.x, y: one.y + from.y - to.y }, 0.4),
      );
      // The wake's effects began with the flight, after the others were switched off.
      const readJuice = async () =>
        (await readParticles()).filter(({ effect }) => effect === 'juice');
      expect(worstGap(await readJuice(), expected)).toBeLessThan(0.05);

      await crank(game.page, 1, 15);
      expect(await readJuice()).toEqual([]);
    });

    it('a burst of 2 is visible', async () => {
      await startAlone(['particles'], ['juice']);
      await draw(game.page);
      expect(countLit(await game.picture(), 8)).toBe(0);
      await game.page.evaluate(() => window.starwake.engine.Juice.fire('object_hit'));
      await crank(game.page, 0.2, 15);

      expect(await readParticles()).toHaveLength(2);
      expect(countLit(await game.picture(), 128)).toBeGreaterThanOrEqual(6);
    });

    it('the hull spans the hues in Star Power, and not after it', async () => {
      await startAlone(['chrome'], []);
      await grantStarPower(10);
      // The chrome fades in and out only over pictures that are drawn.
      await crank(game.page, 0.4, 15);
      expect(countHues(await game.picture())).toBe(6);

      await skip(game.page, 10);
      await crank(game.page, 0.4, 15);
      const plain = await game.picture();
      expect(countLit(plain, 60)).toBeGreaterThan(50);
      expect(countHues(plain)).toBeLessThanOrEqual(3);
    });

    it('the trail spans the hues in Star Power, and is gone after it', async () => {
      await startAlone(['particles', 'sprites'], ['trail']);
      await grantStarPower(1.3);
      await game.page.keyboard.down('KeyD');
      await crank(game.page, 1.2, 15);
      await game.page.keyboard.up('KeyD');
      await showOnly(['particles'], ['trail']);
      await draw(game.page);
      expect(countHues(await game.picture())).toBe(6);

      // A picture ages the particles by a quarter of a second at most.
      for (let i = 0; i < 10; i++) {
        await skip(game.page, 0.25);
        await draw(game.page);
      }
      expect(countLit(await game.picture(), 8)).toBe(0);
      await showOnly(['particles', 'sprites'], ['trail']);
      await draw(game.page);
      expect(countHues(await game.picture())).toBeLessThanOrEqual(2);
    });
  });
});
