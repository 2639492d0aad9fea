import type { Widget } from '../../kit/live.ts';
import { button } from '../../kit/parts.ts';
import type { PictureChoices, PictureControls } from '../../shell.ts';
import { pageRow } from '../row.ts';
import { radioRow, SWITCH } from './value-rows.ts';

/** Says what is drawing and why, beside the way to the profiler. */
function drawingRow(picture: PictureControls): Widget {
  const element = pageRow(
    'Drawing',
    '',
    button('Profiler', () => picture.toggleProfiler()),
  );
  const words = element.firstElementChild!;
  words.setAttribute('role', 'status');
  let shown = '';
  return {
    element,
    update() {
      const { what, why } = picture.describe();
      if (what + why === shown) return;
      shown = what + why;
      words.replaceChildren(...pageRow(what, why).firstElementChild!.childNodes);
    },
  };
}

/** The choices about the picture, and what came of them. */
export function createVideoRows(picture: PictureControls): Widget[] {
  const row = <Key extends keyof PictureChoices>(
    [key, ...words]: [key: Key, name: string, detail: string],
    values: Record<string, PictureChoices[Key]>,
  ): Widget =>
    radioRow(words, values, {
      get: () => picture.choices[key],
      set: (value) => picture.choose({ [key]: value }),
    });
  return [
    drawingRow(picture),
    row(['quality', 'Quality', 'Auto measures the device, and keeps adjusting'], {
      Auto: null,
      Low: 'low',
      Medium: 'medium',
      High: 'high',
    }),
    row(['renderer', 'Renderer', 'If one cannot start, the other draws'], {
      Auto: null,
      WebGPU: 'webgpu',
      WebGL2: 'webgl2',
    }),
    row(['frameCap', 'Frame cap', 'Fewer frames save the battery. Auto holds a phone near 60'], {
      Auto: null,
      '30 fps': 30,
      '60 fps': 60,
      '120 fps': 120,
    }),
    row(['lowPerf', 'Low-power mode', 'The lightest choice for whatever is on Auto'], {
      Auto: null,
      ...SWITCH,
    }),
  ];
}
