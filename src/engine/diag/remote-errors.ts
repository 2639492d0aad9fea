import { getDeviceInfoForTelemetry } from '../platform/device-caps.ts';
import { DIAG } from './config.ts';
import { diagEvent, logError } from './logs.ts';
import { reported } from './reported.ts';

type Track = (event: string, detail: object) => void;
type RemoteEvent = 'render_error' | 'global_error' | 'unhandled_rejection' | 'perf_warning';

/** Different reports in one repeat window. More are a flood, and are only logged. */
const MAX_SIGNATURES = 100;

let track: Track | undefined;
/** When each recent report was sent, oldest first. */
const sentAt = new Map<string, number>();

/** Anything can be thrown, including values that refuse to become text. */
function describe(detail: unknown): string {
  try {
    if (typeof detail !== 'object' || detail === null) return String(detail);
    return 'message' in detail ? String(detail.message) : JSON.stringify(detail);
  } catch {
    return 'a value that cannot be printed';
  }
}

function claimSignature(signature: string): boolean {
  const now = performance.now();
  for (const [old, at] of sentAt) if (now - at >= DIAG.repeatWindowMs) sentAt.delete(old);
  if (sentAt.has(signature) || sentAt.size >= MAX_SIGNATURES) return false;
  sentAt.set(signature, now);
  return true;
}

function report(event: RemoteEvent, source: string, detail: unknown, extra?: object): void {
  const message = describe(detail);
  (event === 'perf_warning' ? diagEvent : logError)(`${source}: ${message}`);
  if (!track || !claimSignature(`${event} ${source} ${message}`)) return;
  try {
    const sending: unknown = track(event, {
      ...extra,
      source,
      message,
      stack: detail instanceof Error ? detail.stack : undefined,
      backend: reported.renderer?.backend,
      tier: reported.renderer?.tier,
      device: getDeviceInfoForTelemetry(),
    });
    // Left alone, a failed send would come back here as an unhandled rejection.
    if (sending instanceof Promise) sending.catch(noteFailedSend);
  } catch (error) {
    noteFailedSend(error);
  }
}

function noteFailedSend(error: unknown): void {
  diagEvent(`A report was not sent: ${describe(error)}`);
}

function onError({ error, message, filename, lineno }: ErrorEvent): void {
  report('global_error', 'uncaught', error ?? message, { filename, line: lineno });
}

function onRejection({ reason }: PromiseRejectionEvent): void {
  report('unhandled_rejection', 'promise', reason);
}

/** Sends reports to `send` from now on. In a page, uncaught errors and rejections are reported too. */
export function initRemoteErrors(send: Track): void {
  track = send;
  if (typeof window === 'undefined') return;
  window.addEventListener('error', onError);
  window.addEventListener('unhandledrejection', onRejection);
}

/** Logs and counts an exception or a GPU error, and sends it unless it was sent in the last 30 s. */
export function reportRenderError(source: string, detail: unknown, extra?: object): void {
  report('render_error', source, detail, extra);
}

/** Logs a warning as an event, and sends it unless it was sent in the last 30 s. */
export function reportPerfWarning(source: string, detail: unknown, extra?: object): void {
  report('perf_warning', source, detail, extra);
}
