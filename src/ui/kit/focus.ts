// The one chosen control. It has the focus and the class `is-chosen`, which outlasts a click on nothing.

import { type Direction, nearestToward } from './spatial.ts';

/** A control with a `tabindex` of -1 is left to the pointer and to its shortcut. */
const CONTROLS = ':is(button, input, a[href], [tabindex]):not(:disabled, [tabindex="-1"])';
/** The event by which a move sideways offers itself to the chosen control. */
const ADJUST = 'adjust';
/** The event by which a pad's button offers itself to the chosen control. */
const PAD_BUTTON = 'padbutton';
/** The share of a scrolling region that one move up or down brings into view. */
const SCROLL_SHARE = 0.35;

/** The chosen control. It may belong to a screen that has since closed. */
export let chosen: HTMLElement | undefined;

const overflows = (element: Element): boolean => element.scrollHeight > element.clientHeight + 1;

function isShowing(element: HTMLElement): boolean {
  return element.getClientRects().length > 0;
}

/** A region with controls in it scrolls as they are chosen. To choose the region would shut them out. */
const isOwnControl = (region: Element): boolean =>
  overflows(region) && !region.querySelector(CONTROLS);

function listControls(screen: HTMLElement): HTMLElement[] {
  return [...screen.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => isShowing(control) && (!control.matches('.scroller') || isOwnControl(control)),
  );
}

/** The control that an event's target is part of, if it can be chosen. */
export function controlAt(target: EventTarget | null): HTMLElement | undefined {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
  return control && !control.matches('.scroller') ? control : undefined;
}

/** Chooses and focuses a control. Its screen must be showing. */
export function choose(control: HTMLElement | undefined): void {
  if (control !== chosen) chosen?.classList.remove('is-chosen');
  chosen = control;
  control?.classList.add('is-chosen');
  control?.focus({ preventScroll: true });
}

/** Marks the control on which its screen starts, in place of the first. */
export function preferred<Target extends HTMLElement>(control: Target): Target {
  control.dataset.preferred = '';
  return control;
}

/** Chooses the preferred or the first control of a screen, unless one of them is chosen already. */
export function keepChoiceIn(screen: HTMLElement): void {
  if (chosen && screen.contains(chosen) && !chosen.matches(':disabled, [hidden], [hidden] *'))
    return;
  const controls = listControls(screen);
  choose(controls.find((control) => 'preferred' in control.dataset) ?? controls[0]);
}

/** Has left and right change a control's value, by -1 and 1, instead of moving the choice. */
export function onAdjust(control: HTMLElement, adjust: (by: number) => void): void {
  control.addEventListener(ADJUST, (event) => {
    event.preventDefault();
    adjust((event as CustomEvent<number>).detail);
  });
}

/** Shows a control each button that a pad presses while it is chosen. `take` says whether that ends the press. */
export function onPadButton(control: HTMLElement, take: (button: number) => boolean): void {
  control.addEventListener(PAD_BUTTON, (event) => {
    if (take((event as CustomEvent<number>).detail)) event.preventDefault();
  });
}

function offer(type: string, detail: number): boolean {
  return chosen?.dispatchEvent(new CustomEvent(type, { detail, cancelable: true })) === false;
}

/** Offers a pad's button, by its index, to the chosen control. Returns whether it was taken. */
export function offerPadButton(button: number): boolean {
  return offer(PAD_BUTTON, button);
}

/** Scrolls by a share of the region's height. Returns whether it had room to. */
function scroll(region: Element, share: number): boolean {
  const before = region.scrollTop;
  region.scrollTop += share * region.clientHeight;
  return Math.abs(region.scrollTop - before) >= 1;
}

/** Scrolls whatever overflows on a screen, by a share of its height. */
export function scrollScreen(screen: HTMLElement, share: number): void {
  scroll([...screen.querySelectorAll('.scroller')].find(overflows) ?? screen, share);
}

/** Adjusts or scrolls the chosen control, or else moves the choice. Returns whether anything changed. */
export function move(screen: HTMLElement, direction: Direction): boolean {
  if (!chosen) return false;
  const sign = direction === 'left' || direction === 'up' ? -1 : 1;
  const isSideways = direction === 'left' || direction === 'right';
  const isTaken = isSideways
    ? offer(ADJUST, sign)
    : chosen.matches('.scroller') && scroll(chosen, sign * SCROLL_SHARE);
  if (isTaken) return true;

  const from = chosen.getBoundingClientRect();
  const nearest = (among: HTMLElement[]): HTMLElement | undefined => {
    const boxes = among.map((control) => control.getBoundingClientRect());
    return among[nearestToward(from, boxes, direction)];
  };
  // Rows that are scrolled out of sight lie behind the controls round their list.
  const controls = listControls(screen);
  const list = chosen.parentElement?.closest('.scroller');
  const next =
    nearest(controls.filter((control) => list?.contains(control))) ??
    nearest(controls.filter((control) => !list?.contains(control)));
  if (next) {
    choose(next);
    next.scrollIntoView({ block: 'nearest' });
  } else if (!isSideways) scrollScreen(screen, sign * SCROLL_SHARE);
  return next !== undefined;
}

/** The showing control that matches `selector` and is closest in the tree to the chosen one. */
export function findNearChoice(screen: HTMLElement, selector: string): HTMLElement | undefined {
  let scope = chosen && screen.contains(chosen) ? chosen : screen;
  for (; ; scope = scope.parentElement!) {
    const found = [...scope.querySelectorAll<HTMLElement>(selector)].find(isShowing);
    if (found || scope === screen) return found;
  }
}
