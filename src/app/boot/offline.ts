/**
 * Installs the service worker, which keeps a whole release for offline play. A newer release
 * downloads beside it, and the browser swaps the two only once every tab of the game has closed:
 * so no run is ever reloaded, and no page mixes the files of two releases.
 */
export async function installOffline(onUpdateReady: () => void, script = './sw.js'): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    const { Workbox } = await import('workbox-window');
    const worker = new Workbox(script);
    worker.addEventListener('waiting', onUpdateReady);
    await worker.register();
  } catch {
    // Plain HTTP and sandboxed frames have no service workers; there the game needs its server.
  }
}
