import { X } from 'lucide';
import { messageOf } from '../../stage/errors.ts';
import { type Child, html, withAttributes } from '../../ui/kit/dom.ts';
import { download } from '../../ui/kit/download.ts';
import { blankThumbnail, type Thumbnails } from '../gallery/thumbnails.ts';
import { iconButton, input, plate } from '../kit.ts';
import { namesMissing, namesUsed } from '../work/images.ts';
import { titleOf, type Work } from '../work/work.ts';
import { writeFile } from './file.ts';
import { writeLink } from './link.ts';
import { writeSnippet } from './snippet.ts';

/** A browser takes seconds to lay out the text of a large image, so the dialog shows only its start. */
const LONG_DATA = /(;base64,[\w+/]{40})[\w+/=]{100000,}/g;

const code = (text: string): HTMLElement => html('code', '', text);
const part = (title: string, about: Child[], ...content: Node[]): HTMLElement =>
  html('section', '', html('h3', 'label', title), html('p', '', ...about), ...content);

/** Opens a dialog with the work as a snippet, a file and a link. */
export function openExport(parent: HTMLElement, work: Work, thumbnails: Thumbnails): void {
  const picture = blankThumbnail();
  thumbnails.request(picture, work);
  const status = withAttributes(html('p', 'export-status'), { role: 'status' });
  const fileName = titleOf(work)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60);
  const hasImages = Object.keys(work.images).length > 0;

  async function copy(
    text: string,
    field: HTMLInputElement | HTMLTextAreaElement,
    what: string,
  ): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = `The ${what} is copied.`;
    } catch {
      // Plain HTTP has no clipboard, and a browser may refuse it.
      field.value = text;
      field.focus();
      field.select();
      status.textContent = `The ${what} is selected: copy it with Ctrl+C or ⌘C.`;
    }
  }

  const snippet = writeSnippet(work);
  const source = withAttributes(html('textarea', ''), {
    'aria-label': 'Code',
    readonly: '',
    wrap: 'off',
  });
  source.value = snippet.replace(LONG_DATA, '$1… (Copy code has all of it)');
  const copyCode = plate('Copy code', () => void copy(snippet, source, 'code'));
  copyCode.classList.add('is-chosen');
  copyCode.autofocus = true;
  const lacks = namesMissing(work.effect, work.images).length > 0;

  const link = withAttributes(input('text', 'Link'), { readonly: '' });
  const copyLink = plate('Copy link', () => void copy(link.value, link, 'link'));
  copyLink.disabled = true;
  writeLink(work, location.href).then(
    (address) => {
      link.value = address;
      copyLink.disabled = false;
    },
    (error: unknown) => (link.value = messageOf(error)),
  );

  const dialog = html(
    'dialog',
    'export panel',
    html('h2', '', 'Take it with you'),
    iconButton('Close', X, () => dialog.close()),
    part(
      'Code',
      [
        'Paste it into a project that has the ',
        code('starwake'),
        ' package.',
        lacks ? ' A glow stands in for the images that are missing.' : '',
      ],
      source,
      copyCode,
    ),
    picture,
    part(
      'File',
      hasImages
        ? [
            'JSON, with its images. Use ',
            code('await stage.load(file.images)'),
            ' and ',
            code('stage.play(file.effect)'),
            '.',
          ]
        : ['Plain JSON, ready for ', code('stage.play(file)'), '. The Lab opens it again.'],
      plate('Download', () => download(`${fileName}.json`, writeFile(work))),
    ),
    part(
      'Link',
      namesUsed(work.effect).length > 0
        ? [html('b', '', 'A link leaves your images out.'), ' Send them too, or send the file.']
        : ['It holds the effect and its scene, but never an image file. Nothing is uploaded.'],
      link,
      copyLink,
    ),
    status,
  );
  dialog.setAttribute('aria-label', 'Export');
  dialog.addEventListener('close', () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
}
