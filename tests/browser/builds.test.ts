import { expect, it } from 'vitest';
import { PLAIN, useBrowser } from '../support/browser.ts';
import { catchUp } from '../support/frames.ts';

const open = useBrowser('nothing');

it('a player flies the URL’s hull, rerolls, banishes, takes a fusion and defies death', async () => {
  const game = await open(`renderer=webgl2&${PLAIN}&seed=builds&hull=anvil`, {
    byHand: true,
    viewport: { width: 640, height: 360 },
  });
  const { page } = await game.ready();
  const { keyboard } = page;
  const read = () =>
    page.evaluate(() => {
      const { game: run, ship } = window.starwake.engine;
      return {
        phase: run.phase,
        hull: run.phase === 'menu' ? run.runDef.hull : ship.hullId,
        offers: window.starwake.state.choices().offers.map(({ id }) => id),
        banished: [...run.banished],
        rerolls: run.rerolls,
        weapons: ship.weapons.map(({ id }) => id),
        revives: ship.deathDefiance,
      };
    });
  const levelUp = () => game.fillXp().then(() => catchUp(page));

  expect(await read()).toMatchObject({ phase: 'menu', hull: 'anvil' });
  await keyboard.press('Enter');
  expect(await read()).toMatchObject({ phase: 'playing', hull: 'anvil', weapons: ['nova'] });

  // The second `down` of a key is a repeat, as when it is held.
  const cards = game.dialog('Level up');
  await levelUp();
  const first = await read();
  await keyboard.down('KeyR');
  await keyboard.down('KeyR');
  await keyboard.up('KeyR');
  expect((await read()).offers).not.toEqual(first.offers);
  await cards.getByRole('button', { name: `Reroll ×${first.rerolls - 1}` }).click();
  const { offers, rerolls } = await read();
  expect(rerolls).toBe(first.rerolls - 2);

  await game.key('KeyD');
  await game.key('KeyB');
  const banishes = cards.getByRole('button', { name: /^Banish/ });
  await banishes.last().click();
  expect((await read()).banished).toEqual(offers.slice(1));
  expect(await banishes.first().isDisabled()).toBe(true);
  await keyboard.press('Digit1');

  await page.evaluate(() => {
    window.starwake.engine.ship.weapons = ['nova', 'pulse'].map((id) => ({
      id,
      level: 5,
      cooldown: 1,
    }));
  });
  await keyboard.press('Escape');
  await game.dialog('Paused').getByText('Tempest ready').waitFor();
  await keyboard.press('Escape');
  await levelUp();
  await cards.getByRole('button', { name: 'Tempest', exact: true }).click();
  await page.getByRole('img', { name: 'Tempest, level 1' }).waitFor();
  expect((await read()).weapons).toEqual(['tempest']);

  await keyboard.down('Enter');
  await page.evaluate(() => void (window.starwake.engine.ship.hp = 0));
  await catchUp(page);
  await game
    .dialog('Hull lost')
    .getByText(/\d+% hull/)
    .waitFor();
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await game.key('Space');
  await game.key('KeyD');
  expect((await read()).phase).toBe('revive');
  await keyboard.press('Enter');
  expect(await read()).toMatchObject({ phase: 'playing', revives: 0 });

  await keyboard.press('Escape');
  await game.dialog('Paused').getByRole('button', { name: 'Quit to title' }).click();
  expect(await read()).toMatchObject({ phase: 'menu', hull: 'anvil' });
  await game.expectHealthy('webgl2');
  await game.close();
});
