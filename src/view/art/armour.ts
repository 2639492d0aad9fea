import type { Cell } from './kit/cell.ts';
import { Craft, SWARMER_OUTLINE } from './kit/craft.ts';
import { band } from './kit/figures.ts';
import { type Material, STEEL } from './kit/materials.ts';
import { disc, polar } from './kit/shape.ts';
import { sprite } from './recipe.ts';

/** The radius of the body that each piece fits, as it is baked. */
export const ARMOUR_FIT = { carapace: 11, girdle: 24 } as const;

/** Polished steel: hard and made, where rock is matt and the ship is white. */
const PLATE: Material = { ...STEEL, color: 0xbcd0f4, bevel: 1.5, camber: 0.8, gloss: 1 };
const UNDERPLATE: Material = { ...PLATE, color: 0x8498c4 };
const RIDGE: Material = { ...PLATE, color: 0xfff0d0, bevel: 2.4, camber: 0 };
const RIVET: Material = { ...PLATE, color: RIDGE.color, bevel: 0.4 };

/** A swarmer's shell: a polished shield with a ridge. It leaves the head bare, to show the kind. */
function paintCarapace(cell: Cell): ImageData {
  const craft = new Craft(cell, RIDGE.color);
  craft.plate('-6 0, -6 8.6, -12 6, -15.6 0', UNDERPLATE);
  craft.plate('3 0, 1.6 5, 5.4 10, -2 12.2, -9 9.4, -7.6 4, -10 0', PLATE);
  craft.plate('4 0, -2 2.2, -12 0', RIDGE);
  return craft.finish(SWARMER_OUTLINE);
}

/** A larger body's armour: six riveted plates round its rim. */
function paintGirdle(cell: Cell): ImageData {
  const craft = new Craft(cell, RIDGE.color);
  for (const bearing of [30, 90, 150]) {
    craft.plate(band(21.5, 27.5, bearing - 25, bearing + 25), UNDERPLATE);
    const boss = [polar(20, bearing), polar(25, bearing - 10), polar(31, bearing)];
    craft.plate([...boss, polar(25, bearing + 10)], PLATE);
    for (const side of [-18, 18]) craft.plate(disc(polar(24.5, bearing + side), 0.9), RIVET);
  }
  return craft.finish();
}

/** The armour that any enemy may wear, and a plate that has come off. */
export const ARMOUR_SPRITES = {
  carapace: sprite(37.3, 32, paintCarapace),
  girdle: sprite(62, 66, paintGirdle),
  armourShard: sprite(14, 12, (cell) => {
    const craft = new Craft(cell, RIDGE.color);
    craft.plate('5.4 0, 1 4.2, -5 3, -3 0', PLATE);
    return craft.finish();
  }),
};
