// Effects that come with a scene, to show the fluid, the fire and the lights.

import type { EffectEmitter } from '../../gpu/index.ts';
import { CLOUD, SPARK } from '../../stage/effects/materials.ts';
import type { Scene } from '../work/scene.ts';
import { toWork, type Work } from '../work/work.ts';

function showpiece(name: string, scene: Partial<Scene>, ...emitters: EffectEmitter[]): Work {
  const work = toWork({ version: 1, name, emitters });
  return { ...work, scene: { ...work.scene, ...scene } };
}

const DYE = { ride: 1, response: 0, radius: 1.1, alpha: [0, 1, 1, 1, 0.7, 0] };
const STREAM_COLORS = ['#2060ff', '#20c8ff', '#70ffd8', '#ffc040', '#ff5070', '#b040ff'];

const windTunnel = showpiece(
  'wind tunnel',
  {
    x: -390,
    props: [
      { kind: 'current', x: -330, y: -230, dx: 230, dy: 0 },
      { kind: 'ball', x: -220, y: 8, dx: 46, dy: 0 },
      { kind: 'wall', x: 20, y: -70, dx: 40, dy: 45 },
    ],
  },
  ...STREAM_COLORS.map((color, i) => ({
    ...DYE,
    name: `stream ${i + 1}`,
    rate: 4500,
    life: 4.5,
    offset: [0, 50 * i - 125] satisfies [number, number],
    shape: {
      type: 'polyline' as const,
      chains: [-17, 0, 17].map((y): [number, number][] => [
        [0, y],
        [6, y + 2],
      ]),
    },
    color,
  })),
);

const marbling = showpiece(
  'marbling',
  {
    props: [
      { kind: 'vortex', x: -110, y: -30, dx: -120, dy: 0 },
      { kind: 'vortex', x: 130, y: 50, dx: 100, dy: 0 },
    ],
  },
  ...['#ffb040', '#ff4090', '#7050ff', '#20c0ff'].map((color, i) => ({
    ...DYE,
    name: `ring ${i + 1}`,
    bursts: [{ count: 3000 + 1500 * i }],
    duration: 1.2,
    loop: true,
    life: 6,
    shape: { type: 'ring' as const, radius: 70 + 55 * i, width: 3 },
    color,
  })),
);

const forge = showpiece(
  'forge',
  {
    y: 170,
    props: [
      { kind: 'current', x: -300, y: 120, dx: 0, dy: -250 },
      { kind: 'fire', x: 0, y: 170, dx: 100, dy: 0, color: '#ff8c2a' },
      { kind: 'light', x: 0, y: 110, dx: 380, dy: -330, color: '#ff7020' },
      { kind: 'ball', x: 10, y: -50, dx: 42, dy: 0 },
    ],
  },
  {
    ...SPARK,
    name: 'embers',
    rate: 260,
    life: [1, 3],
    shape: { type: 'disc', radius: 90 },
    speed: [20, 160],
    drag: 1.5,
    curl: { strength: 50, size: 60 },
    ride: 1,
    streak: 0.03,
  },
);

const lanterns = showpiece(
  'lanterns',
  {
    props: [
      { kind: 'light', x: -170, y: -50, dx: 480, dy: 300, color: '#ff9040' },
      { kind: 'light', x: 190, y: 60, dx: -480, dy: -300, color: '#3090ff' },
      { kind: 'ball', x: -95, y: -105, dx: 26, dy: 0 },
      { kind: 'ball', x: -195, y: 35, dx: 22, dy: 0 },
      { kind: 'ball', x: 105, y: 115, dx: 30, dy: 0 },
      { kind: 'wall', x: 215, y: -20, dx: 40, dy: 12 },
    ],
  },
  {
    ...CLOUD,
    name: 'mist',
    rate: 24,
    prewarm: 6,
    life: 6,
    shape: { type: 'box', width: 860, height: 620 },
    curl: { strength: 20 },
    radius: 70,
    spin: [-10, 10],
    color: '#202638',
    alpha: [0, 0.2, 0.2, 0],
  },
  {
    name: 'snow',
    rate: 1400,
    prewarm: 5,
    life: [3, 5],
    shape: { type: 'box', width: 1000, height: 800 },
    speed: [20, 50],
    direction: [70, 100],
    curl: { strength: 30 },
    blend: 'alpha',
    radius: 1.5,
    sizeRange: [0.5, 1.3],
    color: '#404860',
    alpha: [0, 1, 1, 0],
  },
);

export const SHOWPIECES = [windTunnel, forge, lanterns, marbling];
