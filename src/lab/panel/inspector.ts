// The panel of the chosen emitter. Its rows come from the format's schema.

import { GUI } from 'lil-gui';
import { BUILT_IN_IMAGES, type EffectEmitter } from '../../gpu/index.ts';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import { refill } from '../kit.ts';
import type { Notices } from '../notices.ts';
import { pickFiles } from '../transfer/import-sources.ts';
import type { Importer } from '../transfer/importer.ts';
import { drawWith, familyOf, setField, setIn } from '../work/edits.ts';
import { type LabImage, namesGiven } from '../work/images.ts';
import type { Session } from '../work/session.ts';
import { bind } from './controls/control.ts';
import { ImagePicker } from './controls/image-picker.ts';
import { createEmitterList } from './emitter-list.ts';
import { EMITTER } from './fields.ts';
import { SECTIONS } from './hints.ts';
import { addImageRows } from './image-rows.ts';
import { Rows, type Subject } from './rows.ts';
import { createTooltip } from './tooltip.ts';

/** A child is born by its parent, and takes none of these. */
const CLOCK = ['rate', 'bursts', 'perDistance'];

/** It opens at once: lil-gui's animation needs its stylesheet, whose inline font a strict policy refuses. */
class Folder extends GUI {
  override openAnimated(open?: boolean): this {
    return this.open(open);
  }
}

class Panel {
  readonly element = html('div', 'fields');
  readonly #session: Session;
  readonly #importer: Importer;
  readonly #notices: Notices;
  /** Whether each folder that has been pressed is open, by its title. */
  readonly #isOpen = new Map<string, boolean>();
  #gui: GUI | undefined;
  #openings = 0;
  #isCurrent: (() => boolean)[] = [() => false];
  #updates: (() => void)[] = [];

  constructor(session: Session, importer: Importer, notices: Notices) {
    this.#session = session;
    this.#importer = importer;
    this.#notices = notices;
  }

  refresh(): void {
    const update = (): void => this.#updates.forEach((each) => each());
    if (this.#isCurrent.every((holds) => holds())) return update();
    const { openings } = this.#session;
    const scrollTop = openings === this.#openings ? this.element.scrollTop : 0;
    this.#openings = openings;
    const rebuild = (): void => {
      this.#build();
      update();
      this.element.scrollTop = scrollTop;
    };
    refill(this.element, rebuild, 'input');
  }

  get #emitter(): EffectEmitter {
    return this.#session.work.effect.emitters[this.#session.selected]!;
  }

  readonly #depend = <Value>(read: () => Value): Value => {
    const value = read();
    const before = JSON.stringify(value);
    this.#isCurrent.push(() => JSON.stringify(read()) === before);
    return value;
  };

  #createSubject(): Subject {
    const session = this.#session;
    return {
      read: () => this.#emitter,
      write(path, value) {
        const effect = setField(session.work.effect, session.selected, path, value);
        session.edit({ effect }, [session.selected, ...path].join());
      },
      names(sort) {
        const { effect, images } = session.work;
        if (sort === 'images') return [...namesGiven(images), ...BUILT_IN_IMAGES];
        const family = familyOf(effect, session.selected);
        return effect.emitters.flatMap((each) => (family.has(each) ? [] : (each.name ?? [])));
      },
      refuse: (why) => this.#notices.refuse(why),
      attempt: (change) => this.#notices.attempt(change),
      depend: this.#depend,
      onRefresh: (update) => this.#updates.push(update),
    };
  }

  #folder(parent: GUI, title: string, isOpen: boolean): GUI {
    const folder = new Folder({ parent, title }).open(this.#isOpen.get(title) ?? isOpen);
    folder.$title.addEventListener('click', () => this.#isOpen.set(title, !folder._closed));
    return folder;
  }

  #build(): void {
    const session = this.#session;
    // Taking a focused field away sends its last events, which must find no rows to build again.
    this.#isCurrent = [];
    this.#updates = [];
    this.#gui?.destroy();
    const gui = (this.#gui = new GUI({ container: this.element, injectStyles: false }));
    gui.$title.remove();
    this.#depend(() => [session.selected, session.openings]);
    const subject = this.#createSubject();

    const isChild = this.#depend(() => !!this.#emitter.parent);
    const isCommon = (key: string): boolean =>
      key === 'parent' ? isChild : SECTIONS.some(({ common }) => common.includes(key));
    const applies = (key: string): boolean => !(isChild && CLOCK.includes(key));
    for (const { title, common, rest } of SECTIONS) {
      const folder = this.#folder(gui, title, true);
      if (title === 'Look') this.#addPicker(folder);
      const rows = new Rows(subject, folder);
      for (const key of common.filter(isCommon).filter(applies)) rows.add(EMITTER[key]!, [key]);
      const others = Object.keys(rest).filter((key) => applies(key) && !isCommon(key));
      this.#addMore(this.#folder(folder, `More ${title.toLowerCase()}`, false), subject, others);
    }
    this.#addImages(gui);
  }

  /** The folder's title counts the fields in it that the emitter sets. */
  #addMore(folder: GUI, subject: Subject, keys: string[]): void {
    const rows = new Rows(subject, folder);
    for (const key of keys) rows.add(EMITTER[key]!, [key]);
    const badge = folder.$title.appendChild(html('small', ''));
    this.#updates.push(() => {
      const count = keys.filter((key) => key in this.#emitter).length;
      badge.textContent = count ? `${count} set` : '';
    });
  }

  #addPicker(folder: GUI): void {
    const session = this.#session;
    const notices = this.#notices;
    const { images } = session.work;
    this.#depend(() =>
      Object.entries(session.work.images).map(([name, { sheet }]) => [name, !sheet]),
    );
    this.#isCurrent.push(() =>
      Object.entries(images).every(([name, { src }]) => session.work.images[name]!.src === src),
    );
    const binding = bind(
      () => this.#emitter.images ?? [],
      (chosen) => {
        const effect = drawWith(session.work.effect, session.selected, chosen);
        notices.attempt(() => session.edit({ effect }));
      },
    );
    const picker = new ImagePicker(folder, binding, images, () => pickFiles(this.#importer));
    picker.name('Image').domElement.dataset.key = 'picker';
    this.#updates.push(() => picker.updateDisplay());
  }

  #addImages(gui: GUI): void {
    const session = this.#session;
    const names = Object.keys(session.work.images);
    if (names.length === 0) return;
    const folder = this.#folder(gui, 'Your images', true);
    for (const name of names) {
      const write = (image: LabImage | undefined): void =>
        this.#notices.attempt(() =>
          session.edit({ images: setIn(session.work.images, [name], image) }),
        );
      addImageRows(folder, name, () => session.work.images[name]!, write);
    }
    this.#updates.push(() => folder.controllers.forEach((row) => row.updateDisplay()));
  }
}

export function createInspector(
  session: Session,
  importer: Importer,
  notices: Notices,
): HTMLElement {
  const panel = new Panel(session, importer, notices);
  session.watch(() => panel.refresh());
  const element = html(
    'aside',
    'inspector',
    createEmitterList(session, notices),
    panel.element,
    createTooltip(panel.element),
  );
  return withAttributes(element, { 'aria-label': 'Editor' });
}
