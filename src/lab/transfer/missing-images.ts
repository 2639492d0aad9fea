import { ImagePlus } from 'lucide';
import { html } from '../../ui/kit/dom.ts';
import { textButton } from '../kit.ts';
import { namesMissing } from '../work/images.ts';
import type { Session } from '../work/session.ts';
import { pickFiles } from './import-sources.ts';
import type { Importer } from './importer.ts';

const NAMES_SHOWN = 6;

/** A banner that names the images which the effect still needs. */
export function createMissingImagesBanner(session: Session, importer: Importer): HTMLElement {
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
