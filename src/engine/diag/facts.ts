/** What is drawing, and why. */
export interface DiagRenderer {
  backend: string;
  reason: string;
  tier: string;
  adapter: string;
  /** Drawn pixels per CSS pixel, along one side. */
  scale: number;
  width: number;
  height: number;
  /** Null when GPU timing works; otherwise why it does not. */
  timer: string | null;
  /** GPU samples that were thrown away as unsound. */
  droppedTimings: number;
  /** Why this back end or tier has no such pass, by the pass's name. */
  missingPasses: Readonly<Record<string, string>>;
}

/** Live particles against the room for them. */
export interface DiagParticles {
  live: number;
  capacity: number;
  dropped: number;
  kinds: readonly { name: string; live: number; capacity: number }[];
}

/** The objects of one pool that are in use, and those that wait for reuse. */
export interface DiagPool {
  used: number;
  spare: number;
}

/** A canvas, texture or buffer. */
export interface DiagResource {
  width: number;
  height: number;
  bytes: number;
  /** False once its context or device is lost. */
  valid: boolean;
}

/** One pass on the GPU. `startMs` counts from the frame's first pass there. */
export interface DiagGpuPass {
  name: string;
  startMs: number;
  ms: number;
}
