import type { GUI } from 'lil-gui';
import { ImagePlus } from 'lucide';
import { paintBuiltIn } from '../../../gpu/images/built-in.ts';
import { BUILT_IN_IMAGES, type EffectEmitter } from '../../../gpu/index.ts';
import { html } from '../../../ui/kit/dom.ts';
import { button, iconButton, named, setPressed } from '../../kit.ts';
import { bytesOf, type LabImage, type LabImages } from '../../work/images.ts';
import { type Binding, Control } from './control.ts';

type Chosen = NonNullable<EffectEmitter['images']>;

const SIDE = 56;
const decoded = new WeakMap<LabImage, Promise<ImageBitmap>>();
const builtIn = new Map<string, Promise<ImageBitmap>>();

function bitmapOf(name: string, image: LabImage | undefined): Promise<ImageBitmap> {
  if (image && !decoded.has(image))
    decoded.set(image, createImageBitmap(new Blob([bytesOf(image)])));
  if (!image && !builtIn.has(name)) {
    const { data, width } = paintBuiltIn(name);
    builtIn.set(name, createImageBitmap(new ImageData(new Uint8ClampedArray(data), width)));
  }
  return (image ? decoded.get(image) : builtIn.get(name))!;
}

/** A canvas, since a strict policy lets no image element show a Blob. */
function swatch(name: string, image?: LabImage): HTMLElement {
  const canvas = Object.assign(html('canvas', ''), { width: SIDE, height: SIDE });
  const paint = (bitmap: ImageBitmap): void => {
    const scale = SIDE / Math.max(bitmap.width, bitmap.height);
    const [width, height] = [bitmap.width * scale, bitmap.height * scale];
    canvas
      .getContext('2d')!
      .drawImage(bitmap, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  };
  // The preview tells of an image that cannot be decoded.
  bitmapOf(name, image).then(paint, () => {});
  return canvas;
}

/** What particles look like, at one press. With Shift, a press adds to the images or takes from them. */
export class ImagePicker extends Control<Chosen> {
  readonly #tiles = new Map<string | undefined, HTMLElement>();

  constructor(parent: GUI, binding: Binding<Chosen>, images: LabImages, onAdd: () => void) {
    super(parent, binding, 'picker');
    const spark = button('tool', () => (binding.value = []), html('i', 'spark'));
    this.#tiles.set(undefined, named(spark, 'Spark, which is the fastest'));
    const own = Object.keys(images).filter((name) => !images[name]!.sheet);
    for (const name of [...BUILT_IN_IMAGES, ...own]) {
      const tile = named(
        html('button', 'tool', swatch(name, images[name])),
        name.replace('builtin:', ''),
      );
      tile.addEventListener('click', ({ shiftKey }) => {
        const others = binding.value.filter((each) => each !== name);
        if (!shiftKey) binding.value = [name];
        else binding.value = others.length < binding.value.length ? others : [...others, name];
      });
      this.#tiles.set(name, tile);
    }
    this.$widget.append(
      ...this.#tiles.values(),
      iconButton('Add an image of your own', ImagePlus, onAdd),
    );
  }

  override updateDisplay(): this {
    const chosen = this.binding.value;
    for (const [name, tile] of this.#tiles)
      setPressed(tile, name ? chosen.includes(name) : chosen.length === 0);
    return this;
  }
}
