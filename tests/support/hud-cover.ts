// The view keeps its markers off the HUD by a table of what that covers. This holds it to the page.

import type { Page } from 'playwright';
import { clamp } from '../../src/engine/core/math/index.ts';
import { setDimensions, zoom } from '../../src/engine/core/state/index.ts';
import { roomToward } from '../../src/view/markers/hud-cover.ts';
import { PHONE } from './layout.ts';

/** A size for each of the table's layouts. */
const SIZES = [{ width: 360, height: 640 }, { width: 1280, height: 720 }, PHONE];
/** The parts that stay for long. A marker may pass under a banner, a buff or Star Power's bar. */
const PARTS =
  '.pause-button, .tally, .clock, .objective, .radar, .quest, .streak, .vitals, .heat, .weapons';
/** CSS pixels by which a part's box may reach past the table. */
const SLACK = 2;

/** The parts of the HUD that reach in to where the view would stand a marker. */
export async function partsUnderMarkers(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const { width, height } of SIZES) {
    await page.setViewportSize({ width, height });
    setDimensions(width, height);
    const boxes = await page
      .locator('.hud')
      .locator(PARTS)
      .filter({ visible: true })
      .evaluateAll((parts) =>
        parts.map((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return { name: part.classList[0], left, top, right, bottom };
        }),
      );
    if (boxes.length === 0) faults.push('the HUD is not showing');
    for (const { name, left, top, right, bottom } of boxes) {
      // The box's nearest point, from the middle of the view.
      const x = clamp(0, left - width / 2, right - width / 2);
      const y = clamp(0, top - height / 2, bottom - height / 2);
      const overrun = roomToward(Math.atan2(y, x), 0) * zoom - Math.hypot(x, y);
      if (overrun > SLACK) faults.push(`${width}×${height}: ${name}, by ${Math.round(overrun)} px`);
    }
  }
  return faults;
}
