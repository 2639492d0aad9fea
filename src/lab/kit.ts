// The Lab's small parts.

import { createElement, type IconNode } from 'lucide';
import { decorative, html, withAttributes } from '../ui/kit/dom.ts';

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const icon = (drawing: IconNode): Element =>
  decorative(createElement(drawing, { class: 'icon' }));

export function button(
  className: string,
  onPress: () => void,
  ...content: (Node | string)[]
): HTMLButtonElement {
  const element = withAttributes(html('button', className, ...content), { type: 'button' });
  element.addEventListener('click', onPress);
  return element;
}

/** Gives a control with no text its name and its tooltip. */
export const named = <Target extends Element>(element: Target, name: string): Target =>
  withAttributes(element, { 'aria-label': name, title: name });

export const iconButton = (
  name: string,
  drawing: IconNode,
  onPress: () => void,
): HTMLButtonElement => named(button('tool', onPress, icon(drawing)), name);

export const textButton = (
  name: string,
  drawing: IconNode,
  onPress: () => void,
): HTMLButtonElement => button('tool has-text', onPress, icon(drawing), html('span', '', name));

/** One of the game's plates with two corners cut. */
export const plate = (name: string, onPress: () => void): HTMLButtonElement =>
  button('button', onPress, html('span', 'button-label', name));

export const input = (type: string, name: string): HTMLInputElement =>
  withAttributes(html('input', ''), { type, 'aria-label': name });

export const group = (className: string, name: string, ...children: Node[]): HTMLElement =>
  withAttributes(html('div', className, ...children), { role: 'group', 'aria-label': name });

export function setPressed(element: Element, isPressed: boolean): void {
  element.setAttribute('aria-pressed', String(isPressed));
}

/** Dims a button. Unlike `disabled`, this leaves it the focus when its own press is the cause. */
export function setUsable(element: Element, isUsable: boolean): void {
  element.setAttribute('aria-disabled', String(!isUsable));
}

/** Replaces what is in an element. The focus returns to the same `data-key`, or else to `fallback`. */
export function refill(parent: HTMLElement, fill: () => void, fallback: string): void {
  const { activeElement } = document;
  const hadFocus = parent.contains(activeElement);
  const focusable = (scope: Element): HTMLElement[] =>
    [scope, ...scope.querySelectorAll('*')].filter(
      (each): each is HTMLElement => each instanceof HTMLElement && each.tabIndex >= 0,
    );
  const before = activeElement?.closest<HTMLElement>('[data-key]');
  const place = before ? focusable(before).indexOf(activeElement as HTMLElement) : 0;
  fill();
  if (!hadFocus) return;
  const keyed = [...parent.querySelectorAll<HTMLElement>('[data-key]')];
  // If its own row has gone, the nearest above it in the data takes the focus.
  const nearest = keyed.findLast(({ dataset }) =>
    `${before?.dataset.key}.`.startsWith(`${dataset.key}.`),
  );
  const options = (nearest ? focusable(nearest) : []).filter((each) => each.offsetParent);
  (options[place] ?? options[0] ?? parent.querySelector<HTMLElement>(fallback))?.focus({
    preventScroll: true,
  });
}

/** Calls back with each move of a pointer that has been pressed, until it is let go. */
export function followDrag(press: PointerEvent, onMove: (move: PointerEvent) => void): void {
  const drag = new AbortController();
  const { signal } = drag;
  const element = press.currentTarget as HTMLElement;
  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', onMove, { signal });
  for (const end of ['pointerup', 'pointercancel'])
    window.addEventListener(end, () => drag.abort(), { signal });
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Lets the arrows move a handle, five times as far with Shift, and Delete remove it. */
export function onArrows(
  handle: HTMLElement,
  move: (right: number, down: number) => void,
  remove?: () => void,
): void {
  handle.addEventListener('keydown', (event) => {
    const [right, down] = ARROWS[event.key] ?? [];
    const pace = event.shiftKey ? 5 : 1;
    if (right !== undefined) move(pace * right, pace * down!);
    else if (event.key === 'Delete' || event.key === 'Backspace') remove?.();
    else return;
    event.preventDefault();
  });
}
