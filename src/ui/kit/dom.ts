/** What an element may hold. A string always becomes a text node, never markup. */
export type Child = Node | string;

/** A new HTML element. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Sets attributes on an element, and returns it. */
export function withAttributes<Target extends Element>(
  element: Target,
  attributes: Record<string, string>,
): Target {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A new SVG element. */
export function svg(
  tag: keyof SVGElementTagNameMap,
  attributes: Record<string, string>,
  ...children: Node[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.append(...children);
  return withAttributes(element, attributes);
}

/** Keeps an element from screen readers and out of its parent's accessible name. */
export function decorative<Target extends Element>(element: Target): Target {
  return withAttributes(element, { 'aria-hidden': 'true' });
}
