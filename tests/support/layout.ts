// Checks of a screen's layout and accessibility, for the tests in `tests/browser`.

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright';

/** A phone on its side. A page of this size is left as it was by the last check, with no resize. */
export const PHONE = { width: 844, height: 390 };

/** The smallest phone both ways, a phone upright, a short window, a laptop, an ultra-wide, 4K, and the phone on its side. */
const SIZES = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 360, height: 640 },
  { width: 1024, height: 560 },
  { width: 1280, height: 720 },
  { width: 3440, height: 1440 },
  { width: 3840, height: 2160 },
  PHONE,
];

/** Runs in the page. */
function findFaults(selector: string): string[] {
  const LEAST_TARGET = 44;
  const SLACK = 1;
  const root = document.querySelector(selector);
  if (!root?.checkVisibility()) return [`${selector} is not showing`];
  for (const animation of root.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }

  const faults: string[] = [];
  const pieces: { owner: Element; name: string; box: DOMRect; isControl: boolean }[] = [];

  /** Notes what is cut off for good, and keeps the part that is in sight. */
  function add(owner: Element, name: string, whole: DOMRect, isControl: boolean): void {
    let { left, top, right, bottom } = whole;
    let scrolls = false;
    for (let frame: Element | null = owner; frame; frame = frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const isWindow = frame === document.body;
      if (!isWindow && overflowX === 'visible' && overflowY === 'visible') continue;
      const edge = frame.getBoundingClientRect();
      // A whole screen scrolls only as a last resort: nothing says that there is more of it.
      scrolls ||= overflowY === 'auto' && !frame.matches('.screen');
      const isCut =
        left < edge.left - SLACK ||
        right > edge.right + SLACK ||
        (!scrolls && (top < edge.top - SLACK || bottom > edge.bottom + SLACK));
      if (isCut) return void faults.push(`${name} is clipped`);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (bottom <= top) return;
      if (isWindow) break;
    }
    pieces.push({
      owner,
      name,
      isControl,
      box: new DOMRect(left, top, right - left, bottom - top),
    });
  }

  const isSeen = { visibilityProperty: true, opacityProperty: true };
  for (const control of root.querySelectorAll('button, input, a[href], [role="slider"]')) {
    if (!control.checkVisibility(isSeen)) continue;
    const name = `control "${control.ariaLabel ?? control.textContent}"`;
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < LEAST_TARGET - 0.5)
      faults.push(`${name} is ${Math.round(box.width)}×${Math.round(box.height)}`);
    add(control, name, box, true);
  }

  for (const plate of root.querySelectorAll('.coach p, .heat, .vitals, .weapons')) {
    if (plate.checkVisibility(isSeen))
      add(plate, plate.classList[0] ?? 'the prompt', plate.getBoundingClientRect(), true);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    let owner = parentElement!;
    while (getComputedStyle(owner).display === 'contents') owner = owner.parentElement!;
    if (!textContent?.trim() || !owner.checkVisibility(isSeen)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const control = owner.closest('button')?.getBoundingClientRect();
    for (const { x, y, width, height } of range.getClientRects()) {
      if (control && (x < control.left - SLACK || x + width > control.right + SLACK))
        faults.push(`"${textContent}" spills out of its button`);
      // A line's box is taller than its letters.
      add(owner, `"${textContent}"`, new DOMRect(x, y + height * 0.2, width, height * 0.6), false);
    }
  }

  pieces.forEach((a, i) => {
    for (const b of pieces.slice(i + 1)) {
      if (a.isControl && a.owner.contains(b.owner)) continue;
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across > SLACK && down > SLACK) faults.push(`${a.name} overlaps ${b.name}`);
    }
  });
  return faults;
}

/**
 * Text and controls under `selector` that are clipped or overlap, and targets under 44 px, at each
 * of the sizes. Open the page `byHand`, so that nothing is drawn at 4K.
 */
export async function layoutFaults(page: Page, selector = '#ui'): Promise<string[]> {
  const before = page.viewportSize()!;
  const faults: string[] = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const found = await page.evaluate(findFaults, selector);
    faults.push(...found.map((fault) => `${size.width}×${size.height}: ${fault}`));
  }
  await page.setViewportSize(before);
  return faults;
}

/** The serious and critical faults that axe finds under `selector`. */
export async function axeFaults(page: Page, selector = '#ui'): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).include(selector).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join(' ')}`));
}
