import { game, type Phase, world } from '../../engine/core/state/index.ts';
import { diagGetPerfSnapshot } from '../../engine/diag/index.ts';
import type { BackendName, Tier } from '../../gpu/index.ts';
import type { Stage } from '../../stage/index.ts';

/** How the page is doing. The first two fields are null until a renderer has started. */
export interface Status {
  backend: BackendName | null;
  tier: Tier | null;
  reason: string;
  /** Drawn pixels per CSS pixel, along one side. */
  scale: number;
  phase: Phase;
  /** Pictures that the GPU has finished. */
  frame: number;
  /** Whether the last frame drew none, as most do while the game is paused or covered. */
  isSkipping: boolean;
  simFrame: number;
  enemies: number;
  kills: number;
  particles: number;
  /** Exceptions and GPU errors. */
  errors: number;
  /** Recent means in ms. `frameMs` is null where there is no timer. */
  gpu: { frameMs: number | null; passes: Record<string, number> };
}

/** The page's status now. */
export function readStatus(stage: Stage | undefined): Status {
  const stats = stage?.isDrawing ? stage.renderer.stats() : undefined;
  const { errors, gpu } = diagGetPerfSnapshot();
  return {
    backend: stats?.backend ?? null,
    tier: stats?.tier ?? null,
    reason: stage?.reason ?? '',
    scale: stats?.scale ?? 0,
    phase: game.phase,
    frame: stage?.finished ?? 0,
    isSkipping: stage?.isSkipping ?? false,
    simFrame: game._simFrame,
    enemies: world.enemies.length,
    kills: game.kills,
    particles: stats?.particles.live ?? 0,
    errors,
    gpu: { frameMs: gpu.frameMs, passes: gpu.passes },
  };
}
