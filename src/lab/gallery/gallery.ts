import { Plus, Trash2 } from 'lucide';
import { html, withAttributes } from '../../ui/kit/dom.ts';
import { button, iconButton, refill, textButton } from '../kit.ts';
import type { Notices } from '../notices.ts';
import type { Drafts } from '../work/drafts.ts';
import type { Session } from '../work/session.ts';
import { titleOf, type Work } from '../work/work.ts';
import { BLANK, FROM_THE_GAME, READY_MADE } from './shelves.ts';
import { SHOWPIECES } from './showpieces.ts';
import { blankThumbnail, type Thumbnails } from './thumbnails.ts';

/** A draft's picture is drawn again once its edits have stopped for this long. */
const SETTLE_MS = 1000;

interface Card {
  element: HTMLElement;
  work: Work;
  /** Shows a later state of its draft. */
  update(work: Work): void;
  mark(isOpen: boolean): void;
}

/** The user's drafts and the ready-made effects. Pictures are drawn as they scroll into view. */
export function createGallery(
  session: Session,
  drafts: Drafts,
  thumbnails: Thumbnails,
  notices: Notices,
): HTMLElement {
  const onVisible = new WeakMap<Element, () => void>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      onVisible.get(target)!();
    }
  });

  function createCard(work: Work): Card {
    const canvas = blankThumbnail();
    const caption = html('span', '', titleOf(work));
    const face = button('tile', () => session.open(card.work), canvas, caption);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const card: Card = {
      element: html('li', '', face),
      work,
      update(next) {
        if (next === card.work) return;
        card.work = next;
        caption.textContent = titleOf(next);
        clearTimeout(timer);
        timer = setTimeout(() => observer.observe(canvas), SETTLE_MS);
      },
      mark: (isOpen) => face.setAttribute('aria-current', String(isOpen)),
    };
    onVisible.set(canvas, () => thumbnails.request(canvas, card.work));
    observer.observe(canvas);
    return card;
  }

  function remove(work: Work): void {
    // Opening it first puts it in the history, from where Undo stores it again.
    const inHand = session.work.id === work.id ? BLANK : session.work;
    session.open(work);
    session.open(inHand);
    void drafts.remove(work.id!);
    refresh();
    notices.tell(`Deleted “${titleOf(work)}”. Undo brings it back.`);
  }

  const own = new Map<string, Card>();
  function cardOfDraft(work: Work): Card {
    const known = own.get(work.id!);
    if (known) return known;
    const card = createCard(work);
    card.element.dataset.key = work.id;
    card.element.append(iconButton('Delete this draft', Trash2, () => remove(card.work)));
    own.set(work.id!, card);
    return card;
  }

  const shelf = (title: string, list: HTMLElement): HTMLElement =>
    html('div', 'shelf', html('h2', 'label', title), list);
  const builtIn = [SHOWPIECES, READY_MADE, FROM_THE_GAME].map((works) => works.map(createCard));
  const [showpieces, readyMade, fromTheGame] = builtIn.map((cards) =>
    html('ul', '', ...cards.map((card) => card.element)),
  );
  const ownList = html('ul', '');
  const ownShelf = shelf('Yours', ownList);
  const element = html(
    'nav',
    'gallery',
    textButton('New effect', Plus, () => session.open(BLANK)),
    ownShelf,
    shelf('Fluid, fire and light', showpieces!),
    shelf('Ready-made', readyMade!),
    shelf('From the game', fromTheGame!),
  );

  function refresh(): void {
    const { work } = session;
    const cards = drafts.list.map(cardOfDraft);
    for (const [i, card] of cards.entries()) {
      card.update(drafts.list[i]!);
      card.mark(card.work.id === work.id);
    }
    const unedited = !work.id && JSON.stringify(work.effect);
    for (const card of builtIn.flat())
      card.mark(!!unedited && JSON.stringify(card.work.effect) === unedited);
    ownShelf.hidden = cards.length === 0;
    if (cards.length !== ownList.children.length)
      refill(
        element,
        () => ownList.replaceChildren(...cards.map((card) => card.element)),
        'button',
      );
  }
  session.watch(refresh);
  return withAttributes(element, { 'aria-label': 'Gallery' });
}
