// The ways in: a file picker, a drop, a paste, and the page's own address.

import { ImagePlus } from 'lucide';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import { textButton } from '../kit.ts';
import { namesMissing } from '../work/images.ts';
import type { Session } from '../work/session.ts';
import type { Importer } from './importer.ts';
import { isLink } from './link.ts';

const NAMES_SHOWN = 6;

/** Asks the user for files. */
export function pickFiles(importer: Importer, accept = '.json,image/*'): void {
  const picker = withAttributes(html('input', ''), { type: 'file', multiple: '', accept });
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

/** A banner that names the images which the effect still needs. */
export function createWantList(session: Session, importer: Importer): HTMLElement {
  const text = html('p', '');
  const choose = textButton('Choose', ImagePlus, () => pickFiles(importer));
  const element = html('div', 'notice wanted', text, choose);
  session.watch(() => {
    const names = namesMissing(session.work.effect, session.work.images);
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
    element.hidden = names.length === 0;
    text.replaceChildren(
      'It still needs ',
      html('b', '', names.slice(0, NAMES_SHOWN).join(', ') + more),
      `. Drop ${names.length > 1 ? 'them' : 'it'} here; until then a glow stands in.`,
    );
  });
  return element;
}
