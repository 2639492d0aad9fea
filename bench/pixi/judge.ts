// The page's half of the comparison. Each picture holds many plays, so that few are drawn.

import { fromPixiEmitter } from '../../src/stage/index.ts';
import {
  ACROSS,
  addPicture,
  emptySums,
  FIGURES,
  type Gaps,
  gapsOf,
  TILE,
  TOLERANCE,
} from './measure.ts';
import { openOurs } from './ours.ts';
import type { Case, Side, View } from './side.ts';

/** The library itself, which also says where its particles reach by each of some moments. */
export interface Reference extends Side {
  viewOf(subject: Case, moments: number[]): View;
}

interface Verdict {
  plays: number;
  /** The library's mean count, at the fullest moment. */
  particles: number;
  /** The widest of each figure over the moments, by back end. */
  gaps: Record<string, Gaps>;
}

declare global {
  interface Window {
    judge: {
      load(urls: Record<string, string>): Promise<void>;
      /** Why the config cannot be converted, if it cannot. */
      refusal(subject: Case): string | undefined;
      compare(subject: Case): Promise<Verdict>;
      /** A PNG's data URL: a row for each moment, with the library, WebGPU and WebGL2 across it. */
      shoot(subject: Case): Promise<string>;
    };
  }
}

const SIZE = TILE * ACROSS;
const BACKENDS = ['webgpu', 'webgl2'] as const;
/** As shares of the longest life. They are uneven, so that none falls on the instant of a wave. */
const MOMENTS = [0.3137, 0.7219, 1.6583];
const MOST_ROUNDS = 40;

/**
 * Chance may open a gap or hide one, so plays are added until every gap is inside a tenth by a margin,
 * which narrows as they grow in number.
 */
const isSettled = (gap: number, rounds: number): boolean =>
  gap <= TOLERANCE - 0.05 / Math.sqrt(rounds);

function paperOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

function momentsOf({ config }: Case): number[] {
  const { min, max } = (config as { lifetime: { min: number; max: number } }).lifetime;
  return MOMENTS.map((share) => share * Math.max(min, max));
}

function widestOf(all: Gaps[]): Gaps {
  const entries = FIGURES.map((figure) => [figure, Math.max(...all.map((gaps) => gaps[figure]))]);
  return Object.fromEntries(entries) as Gaps;
}

/** Offers the comparison as `window.judge`. */
export function judge(openReference: (size: number) => Reference): void {
  const reference = openReference(SIZE);
  const paper = paperOf(SIZE, SIZE);
  const opened = Promise.all(BACKENDS.map((backend) => openOurs(backend, SIZE)));
  const sides = async (): Promise<Side[]> => [reference, ...(await opened)];

  /** Calls back while `paper` holds each side's picture of each moment. */
  async function playAll(
    subject: Case,
    view: View,
    across: number,
    look: (side: number, moment: number, count: number) => void,
  ): Promise<void> {
    const moments = momentsOf(subject);
    for (const [s, side] of (await sides()).entries()) {
      side.start(subject, view, across);
      for (const [m, time] of moments.entries())
        look(s, m, await side.draw(time - (moments[m - 1] ?? 0), paper));
    }
  }

  window.judge = {
    async load(urls) {
      for (const side of await sides()) await side.load(urls);
    },
    refusal({ config, images }) {
      try {
        return void fromPixiEmitter(config, { images });
      } catch (error) {
        return (error as Error).message;
      }
    },
    async compare(subject) {
      const view = reference.viewOf(subject, momentsOf(subject));
      const sums = (await sides()).map(() => MOMENTS.map(emptySums));
      const theirs = sums[0]!;
      for (let round = 1; ; round++) {
        await playAll(subject, view, ACROSS, (side, moment, count) => {
          sums[side]![moment]!.count += count;
          addPicture(sums[side]![moment]!, paper.getImageData(0, 0, SIZE, SIZE));
        });
        const plays = round * ACROSS ** 2;
        const gaps = sums
          .slice(1)
          .map((ours) => widestOf(ours.map((each, m) => gapsOf(each, theirs[m]!, plays))));
        const gap = Math.max(...Object.values(widestOf(gaps)));
        if (!isSettled(gap, round) && round < MOST_ROUNDS) continue;
        return {
          plays,
          particles: Math.max(...theirs.map(({ count }) => count)) / plays,
          gaps: Object.fromEntries(BACKENDS.map((backend, i) => [backend, gaps[i]!])),
        };
      }
    },
    async shoot(subject) {
      const view = reference.viewOf(subject, momentsOf(subject));
      const sheet = paperOf((1 + BACKENDS.length) * SIZE, MOMENTS.length * SIZE);
      await playAll(subject, view, 1, (side, moment) =>
        sheet.drawImage(paper.canvas, side * SIZE, moment * SIZE),
      );
      return sheet.canvas.toDataURL();
    },
  };
}
