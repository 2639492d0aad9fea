import { ARMS, ARTIFACTS, FUSIONS } from '../../content/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { colorOfPerk } from '../../game/ship/changes.ts';
import { css } from '../../view/art/kit/color.ts';
import { html } from '../kit/dom.ts';
import { icon } from './icons/index.ts';

/** The colour that a weapon, a fork, a fusion or an artifact always has; `otherwise` for the rest. */
export function tintOf(id: string, otherwise = 'var(--mist)'): string {
  if (id in ARMS) return css(rowOf(ARMS, id).color);
  return id in ARTIFACTS ? css(colorOfPerk(id)) : otherwise;
}

/** An icon in its setting, coloured by `--tint`: round for an artifact, and gilded for a fusion. */
export function emblem(id: string): HTMLElement {
  const element = html('span', 'hex', icon(id));
  element.classList.toggle('is-round', id in ARTIFACTS);
  element.classList.toggle('is-gilded', id in FUSIONS);
  return element;
}

/** Sets the `--tint` of an element, and returns it. */
export function tinted<Target extends HTMLElement>(element: Target, tint: string): Target {
  element.style.setProperty('--tint', tint);
  return element;
}
