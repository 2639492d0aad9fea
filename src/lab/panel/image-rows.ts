import type { GUI } from 'lil-gui';
import { Trash2 } from 'lucide';
import { iconButton } from '../kit.ts';
import { type LabImage, MAX_CELLS, measure } from '../work/images.ts';
import { bind } from './controls/control.ts';
import { Heading } from './controls/plain.ts';

const FILTERS = { smooth: 'linear', 'pixel art': 'nearest' };
const ABOUT_GRID =
  'Cuts the image into the frames of a flipbook, which plays over a particle’s life.';

const divisorsOf = (side: number): number[] =>
  Array.from({ length: MAX_CELLS }, (_, i) => i + 1).filter((cells) => side % cells === 0);

/** Adds the rows of one of the user's images. Writing nothing removes it. */
export function addImageRows(
  gui: GUI,
  name: string,
  read: () => LabImage,
  write: (image: LabImage | undefined) => void,
): void {
  const remove = iconButton(`Remove ${name}`, Trash2, () => write(undefined));
  new Heading(gui, remove).name(name).domElement.classList.add('is-file');
  const filter = bind(
    () => read().filter ?? 'linear',
    (value) => write({ ...read(), filter: value }),
  );
  gui.add(filter, 'value', FILTERS).name('Scaling');
  if (read().sheet) return;

  const { width, height } = measure(read());
  for (const [key, label, side] of [
    ['columns', 'Columns', width],
    ['rows', 'Rows', height],
  ] as const) {
    const cells = bind(
      () => read().grid?.[key] ?? 1,
      (value) => write({ ...read(), grid: { columns: 1, ...read().grid, [key]: value } }),
    );
    const { dataset } = gui.add(cells, 'value', divisorsOf(side)).name(label).domElement;
    Object.assign(dataset, { key: `grid.${key}`, about: ABOUT_GRID });
  }
}
