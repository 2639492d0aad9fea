import { FolderOpen, Redo2, Undo2 } from 'lucide';
import { wordmark } from '../ui/art/wordmark.ts';
import { html, withAttributes } from '../ui/kit/dom.ts';
import { group, iconButton, input, plate, setUsable, textButton } from './kit.ts';
import type { Notices } from './notices.ts';
import { pickFiles } from './transfer/import-sources.ts';
import type { Importer } from './transfer/importer.ts';
import { setIn } from './work/edits.ts';
import type { Session } from './work/session.ts';

/** Ctrl+Z and its kin work everywhere, as the fields of the panel have no history of their own. */
function listenForHistory(session: Session): void {
  // The panel's rows stop keys from bubbling.
  const capture = { capture: true };
  window.addEventListener('pointerdown', () => session.endGesture(), capture);
  window.addEventListener(
    'keydown',
    (event) => {
      const key = event.key.toLowerCase();
      if (key === 'tab' || key === 'enter') session.endGesture();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) session.redo();
      else session.undo();
    },
    capture,
  );
}

/** The bar across the top: the way back to the game, the effect's name, its history, and the ways in and out. */
export function createHeader(
  session: Session,
  importer: Importer,
  notices: Notices,
  onExport: () => void,
): HTMLElement {
  const name = withAttributes(input('text', 'Effect name'), {
    class: 'effect-name',
    placeholder: 'effect',
    maxlength: '60',
    spellcheck: 'false',
  });
  name.addEventListener('input', () => {
    const effect = setIn(session.work.effect, ['name'], name.value || undefined);
    notices.attempt(() => session.edit({ effect }, 'name'));
  });
  const undo = iconButton('Undo', Undo2, () => session.undo());
  const redo = iconButton('Redo', Redo2, () => session.redo());
  const importButton = textButton('Import', FolderOpen, () => pickFiles(importer));
  importButton.setAttribute('aria-label', 'Import');
  importButton.title = 'An effect, a Pixi emitter or images. You can also drop or paste them.';
  const exportButton = plate('Export', onExport);
  exportButton.classList.add('is-chosen');

  const home = withAttributes(html('a', '', wordmark()), { href: '../', title: 'Play the game' });
  const element = html(
    'header',
    'top',
    html('div', 'brand', home, html('h1', 'label', 'Effect Lab')),
    name,
    group('cluster', 'History', undo, redo),
    importButton,
    exportButton,
  );
  listenForHistory(session);
  session.watch(() => {
    const wanted = session.work.effect.name ?? '';
    if (name.value !== wanted) name.value = wanted;
    setUsable(undo, session.canUndo);
    setUsable(redo, session.canRedo);
  });
  return element;
}
