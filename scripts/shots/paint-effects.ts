// Runs in the page: photographs `EFFECTS` on a stage, and lays the photos out as a sheet.

import type { BackendName, Play } from '../../src/gpu/index.ts';
import { createStage, EFFECTS, type Stage } from '../../src/stage/index.ts';

type Name = keyof typeof EFFECTS;

/** Where an effect is played, when it is at its best, and what goes on round it. */
interface Pose {
  at?: [number, number];
  moment: number;
  direct?(stage: Stage, play: Play, time: number): void;
}

interface Photo {
  label: string;
  picture: OffscreenCanvas;
}

const [WIDTH, HEIGHT] = [800, 600];
/** Long steps are cheap, but children and moving plays are placed best by short ones. */
const [LONG_STEP, SHORT_STEP, CLOSE_UP] = [1, 1 / 10, 1.5];

const POSES: Record<Name, Pose> = {
  campfire: { at: [0, 130], moment: 4 },
  explosion: { moment: 0.28 },
  fireworks: { moment: 5.4 },
  confetti: { at: [0, 100], moment: 0.9 },
  dissolve: { moment: 1.7 },
  rain: { moment: 1 },
  snow: { moment: 0.1 },
  petals: { moment: 0.1 },
  fountain: { at: [0, 120], moment: 3 },
  bubbles: { at: [0, 150], moment: 5 },
  magic: { moment: 0.35 },
  portal: { moment: 3 },
  trail: {
    at: [-330, 0],
    moment: 1.2,
    direct(_stage, play, time) {
      play.x = -330 + 500 * time;
      play.y = 170 * Math.sin(5 * time);
    },
  },
  fireflies: { moment: 0.1 },
  silk: { moment: 2 },
  welding: { moment: 2, direct: ({ frame }) => frame.obstacles.segment(-400, 200, 400, 200) },
  thruster: { at: [220, 0], moment: 2 },
  aurora: { moment: 0.1 },
  warp: { moment: 0.1 },
  galaxy: { moment: 0.1 },
};

/**
 * Plays each effect by itself, and photographs it at the given times, or else at its best.
 * @public
 */
export async function photograph(
  backend: BackendName,
  takes = Object.keys(EFFECTS).map((name): [Name, ...number[]] => [name as Name]),
): Promise<Photo[]> {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  const stage = await createStage(element, { backend, manual: true, transparent: true });
  if (stage.renderer.backend !== backend) throw new Error(stage.reason);
  const photos: Photo[] = [];
  for (const [name, ...times] of takes) {
    const pose = POSES[name];
    stage.clear();
    const play = stage.play(EFFECTS[name], ...(pose.at ?? [0, 0]));
    let time = 0;
    const stop = stage.onFrame((dt) => pose.direct?.(stage, play, (time += dt)));
    let now = 0;
    for (const moment of times.length > 0 ? times : [pose.moment]) {
      const picture = new OffscreenCanvas(WIDTH, HEIGHT);
      const pen = picture.getContext('2d', { willReadFrequently: true })!;
      const step = pose.direct ? SHORT_STEP / 3 : SHORT_STEP;
      for (; moment - now > CLOSE_UP + LONG_STEP; now += LONG_STEP) await stage.step(LONG_STEP);
      for (; moment - now > 1.01 * step; now += step) await stage.step(step);
      const canvas = element.querySelector('canvas')!;
      const stopCopying = stage.afterFrame(() => pen.drawImage(canvas, 0, 0, WIDTH, HEIGHT));
      await stage.step(moment - now);
      stopCopying();
      now = moment;
      photos.push({ label: times.length > 0 ? `${name} ${moment} s` : name, picture });
    }
    stop();
  }
  stage.destroy();
  return photos;
}

/**
 * A PNG's data URL: the photos over a page of one colour, each `width` across.
 * @public
 */
export function paintSheet(photos: Photo[], page: string, columns: number, width: number): string {
  const height = (width * HEIGHT) / WIDTH;
  const sheet = document.createElement('canvas');
  sheet.width = columns * width;
  sheet.height = Math.ceil(photos.length / columns) * height;
  const pen = sheet.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = page;
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.imageSmoothingQuality = 'high';
  pen.font = '20px sans-serif';
  pen.fillStyle = '#8a93ad';
  pen.strokeStyle = '#8a93ad40';
  for (const [i, { label, picture }] of photos.entries()) {
    const [x, y] = [(i % columns) * width, Math.floor(i / columns) * height];
    pen.drawImage(picture, x, y, width, height);
    pen.strokeRect(x, y, width, height);
    pen.fillText(label, x + 12, y + 26);
  }
  return sheet.toDataURL();
}
