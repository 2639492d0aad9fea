import { game, ship } from '../../engine/index.ts';
import { html, svg, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';
import { DIAL, radarPicture, radarRocks } from './radar-picture.ts';

const SWEEPS_PER_SECOND = 6;

/** The map round the ship, redrawn a few times a second. */
export function createRadar(): Widget {
  const rocks = svg('path', { class: 'radar-rocks' });
  const layers = svg('g', {}, rocks);
  const own = svg('path', { class: 'radar-ship', d: 'M5 0l-8.5 4 2-4-2-4z' });
  const viewBox = `${-DIAL} ${-DIAL} ${2 * DIAL} ${2 * DIAL}`;
  const element = html('div', 'radar', svg('svg', { viewBox }, layers, own));
  const setters: Partial<Record<string, (d: string) => void>> = {};

  function addLayer(name: string): (d: string) => void {
    const path = layers.appendChild(svg('path', { class: `radar-${name}` }));
    return onChange((d) => path.setAttribute('d', d));
  }

  const setRocks = onChange((d: string) => rocks.setAttribute('d', d));
  const turn = onChange((angle: number) => (own.style.rotate = `${angle}rad`));
  const sweep = onChange<number>(() => {
    const ground = radarRocks();
    setRocks(ground.d);
    rocks.setAttribute('transform', ground.transform);
    for (const [name, d] of Object.entries(radarPicture())) (setters[name] ??= addLayer(name))(d);
    turn(ship.angle);
  });
  return {
    element: withAttributes(element, { role: 'img', 'aria-label': 'Radar' }),
    update: () => sweep(Math.floor(game.wallTime * SWEEPS_PER_SECOND)),
  };
}
