import { game, type GameState, world } from '../../engine/index.ts';
import { emblem } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';
import { type News, watchNews } from './news.ts';

/** Seconds of flight for which a banner shows: less if another is waiting. */
const SECONDS = { alone: 3.2, hurried: 1.8 };

function banner({ tone, glyph, title, detail }: News): HTMLElement {
  const element = html(
    'p',
    `banner is-${tone}`,
    emblem(glyph),
    html('b', '', title),
    html('span', '', detail),
  );
  if (tone === 'arrival') element.dataset.biome = world.biomeId;
  return element;
}

/** The sector's news, one banner at a time. Feats wait for a gap in it. */
export function createBanner(nextFeat: (hasRoom: boolean) => News | undefined): Widget {
  const element = withAttributes(html('div', 'banners'), { role: 'status' });
  let queue: News[] = [];
  let poll: () => void;
  let shownAt = 0;
  // Each sector has a state of its own.
  const watchSector = onChange<GameState>(() => {
    queue = [];
    poll = watchNews((news) => queue.push(news));
  });
  const show = onChange((news: News | undefined) => {
    shownAt = game.time;
    element.replaceChildren(...(news ? [banner(news)] : []));
  });
  return {
    element,
    update() {
      watchSector(game);
      poll();
      const feat = nextFeat(queue.length === 0);
      if (feat) queue.push(feat);
      show(queue[0]);
      if (game.time - shownAt > (queue.length > 1 ? SECONDS.hurried : SECONDS.alone)) queue.shift();
    },
  };
}
