// Takes in whatever is chosen, dropped or pasted. A refusal leaves the work in hand as it was.

import { EFFECT_LIMITS } from '../../gpu/index.ts';
import { messageOf } from '../../stage/errors.ts';
import type { Notices } from '../notices.ts';
import { drawWith } from '../work/edits.ts';
import { namesGiven, namesMissing } from '../work/images.ts';
import { checkLoads } from '../work/load-images.ts';
import type { Session } from '../work/session.ts';
import { newId, titleOf, toWork } from '../work/work.ts';
import { type Read, stemOf, withImages } from './attach.ts';
import { readFile } from './file.ts';
import { isLink, readLink } from './link.ts';

export class Importer {
  readonly #session: Session;
  readonly #notices: Notices;
  #queue = Promise.resolve();

  constructor(session: Session, notices: Notices) {
    this.#session = session;
    this.#notices = notices;
  }

  /** Opens at most one effect, and adds any images and sprite sheets to it or to the work in hand. */
  takeFiles(files: readonly File[]): void {
    const subject = files.length === 1 ? files[0]!.name : 'The files';
    if (files.length > 0) this.#attempt(subject, () => this.#take(files));
  }

  /** Opens a link, or the JSON of an effect. */
  takeText(text: string): void {
    if (!isLink(text)) return this.takeFiles([new File([text], 'The pasted text')]);
    this.#attempt('The link', async () => {
      this.#session.open({ ...(await readLink(text)), id: newId() });
      this.#notices.tell(`Opened “${titleOf(this.#session.work)}” from a link.`);
    });
  }

  #attempt(subject: string, work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(work)
      .catch((error: unknown) =>
        this.#notices.refuse(`${subject} could not be opened. ${messageOf(error)}`),
      );
  }

  async #take(files: readonly File[]): Promise<void> {
    const reads: Read[] = [];
    for (const file of files) {
      const reading = await readFile(file).catch((cause: unknown) => {
        throw files.length > 1 ? new Error(`${file.name}: ${messageOf(cause)}`, { cause }) : cause;
      });
      reads.push({ ...reading, name: file.name });
    }
    const [opened, ...others] = reads.filter((read) => 'piece' in read);
    if (others.length > 0) throw new Error('They hold several effects: bring one at a time.');
    if (!opened) return this.#addImages(reads);

    const { effect, images } = withImages(opened.piece, reads);
    await checkLoads(images);
    const isPixi = opened.kind === 'pixi';
    const name = effect.name ?? stemOf(opened.name);
    const work = toWork(isPixi ? { ...effect, name } : effect, images);
    // Pixi has no bloom, so its effects were made without.
    this.#session.open({ ...work, id: newId(), scene: { ...work.scene, bloom: !isPixi } });
    this.#notices.tell(isPixi ? `Converted “${name}” from a Pixi emitter.` : `Opened “${name}”.`);
  }

  async #addImages(reads: readonly Read[]): Promise<void> {
    const session = this.#session;
    await checkLoads(withImages(session.work, reads).images);
    const { work } = session;
    const { effect, images } = withImages(work, reads);
    const known = namesGiven(work.images);
    const added = namesGiven(images).filter((name) => !known.includes(name));
    // Images that nothing was waiting for are meant for the emitter in hand.
    const isFree = added.length > 0 && namesMissing(work.effect, work.images).length === 0;
    const drawn = isFree
      ? drawWith(effect, session.selected, added.slice(0, EFFECT_LIMITS.choices))
      : effect;
    session.edit({ effect: drawn, images });
    this.#notices.tell(`Added ${reads.map(({ name }) => name).join(', ')}.`);
  }
}
