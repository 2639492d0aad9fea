/** A new element. A string becomes a text node, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** A button that a pointer presses without taking the focus, so that Space goes on boosting. */
export function button(label: string, press: () => void): HTMLButtonElement {
  const made = html('button', '', label);
  made.type = 'button';
  made.addEventListener('mousedown', (event) => event.preventDefault());
  made.addEventListener('click', press);
  // A finger makes no click while another is down, steering; so every tap presses as it lifts.
  let isTap = false;
  made.addEventListener('pointerdown', () => (isTap = true));
  made.addEventListener('pointercancel', () => (isTap = false));
  made.addEventListener('touchend', (event) => {
    const { clientX, clientY } = event.changedTouches[0]!;
    if (!isTap || !event.cancelable) return;
    event.preventDefault();
    if (document.elementFromPoint(clientX, clientY) === made) press();
  });
  return made;
}

/** A row of controls behind its label. */
export function group(label: string, ...children: Node[]): HTMLElement {
  const row = html('div', 'diag-group', html('span', 'diag-label', label), ...children);
  row.setAttribute('role', 'group');
  row.setAttribute('aria-label', label);
  return row;
}

/** Writes only a change, as even an equal write makes the browser lay the text out again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Sets an ARIA state, if it has changed. */
export function setState(target: HTMLElement, name: `aria-${string}`, isOn: boolean): void {
  if (target.getAttribute(name) !== String(isOn)) target.setAttribute(name, String(isOn));
}
