// Where imports come from: a file picker, a drop, a paste, and the page's own address.

import { html, withAttributes } from '../../ui/kit/dom.ts';
import type { Importer } from './importer.ts';
import { isLink } from './link.ts';

/** Asks the user for files. */
export function pickFiles(importer: Importer): void {
  const picker = withAttributes(html('input', ''), {
    type: 'file',
    multiple: '',
    accept: '.json,image/*',
  });
  picker.addEventListener('change', () => importer.takeFiles([...picker.files!]));
  picker.click();
}

/** Whether keys and pastes that reach this element are for its own text. */
const takesText = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:is([type=text], [type=number])');

/** Sends drops, pastes and links to the importer. `root` has the class `is-dropping` under a drag. */
export function listenForImports(root: HTMLElement, importer: Importer): void {
  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    const text = data?.getData('text/plain');
    if (files.length === 0 && (!text || takesText(event.target))) return;
    event.preventDefault();
    if (files.length > 0) importer.takeFiles(files);
    else importer.takeText(text!);
  }

  function takeAddress(): void {
    if (!isLink(location.hash)) return;
    importer.takeText(location.hash);
    // From here on it is a draft, and a reload must not put the link's version back.
    history.replaceState(null, '', location.pathname + location.search);
  }

  const setDropping = (isDropping: boolean): void =>
    void root.classList.toggle('is-dropping', isDropping);
  window.addEventListener('dragover', (event) => {
    event.preventDefault();
    setDropping(!!event.dataTransfer?.types.includes('Files'));
  });
  window.addEventListener('dragleave', () => setDropping(false));
  window.addEventListener('drop', (event) => {
    setDropping(false);
    take(event, event.dataTransfer);
  });
  window.addEventListener('paste', (event) => take(event, event.clipboardData));
  window.addEventListener('hashchange', takeAddress);
  takeAddress();
}
