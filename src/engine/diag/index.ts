import type { DiagGpuPass, DiagParticles, DiagPool, DiagRenderer, DiagResource } from './facts.ts';

export type * from './facts.ts';

type Numbers = Readonly<Record<string, number>>;

export const diagBeginFrame = (_timestampMs?: number): number => 0;
export function diagEndFrame(): void {}
export function diagBeginPass(_name: string): void {}
export function diagEndPass(_name: string): void {}
export function diagSetPassDrawCount(_name: string, _count: number): void {}
export function diagAddDrawCalls(_count: number): void {}
export function diagFrameFinished(): void {}
export function diagSetGpuTimes(_id: number, _ms: number, _passes: readonly DiagGpuPass[]): void {}
export function diagSetRenderer(_renderer: DiagRenderer): void {}
export function diagSetParticles(_particles: DiagParticles): void {}
export function diagSetCounts(_counts: Numbers): void {}
export function diagSetPoolStats(_name: string, _pool: DiagPool): void {}
export function diagSetWoSubTimings(_timings: Numbers): void {}
export function diagSetSsSubTimings(_timings: Numbers): void {}
export function diagTrackCanvas(_name: string, _resource: DiagResource | null): void {}
export function diagEvent(_message: string): void {}
export function diagResetSpikes(): void {}
export function resetMemoryPressure(): void {}
export function initRemoteErrors(_track: (event: string, detail: object) => void): void {}
export function reportRenderError(_source: string, _detail: unknown, _extra?: object): void {}
export function reportPerfWarning(_source: string, _detail: unknown, _extra?: object): void {}
export function diagGetPerfSnapshot(): {
  errors: number;
  gpu: { frameMs: number | null; passes: Record<string, number> };
} {
  return { errors: 0, gpu: { frameMs: null, passes: {} } };
}
