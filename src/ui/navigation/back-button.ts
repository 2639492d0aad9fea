const MARK = 'starwake-page';

/**
 * Has the browser's Back call `close` for as long as there is something to close, by keeping one
 * entry of our own in the history. Tell the result whether there is, whenever that may have changed.
 */
export function catchBrowserBack(close: () => void): (isOpen: boolean) => void {
  let hasEntry = false;
  /** Our own step back is on its way, and the history must be left alone until it has arrived. */
  let isLeaving = false;
  let isWanted = false;

  function follow(isOpen: boolean): void {
    isWanted = isOpen;
    if (isLeaving || hasEntry === isOpen) return;
    hasEntry = isOpen;
    isLeaving = !isOpen;
    if (isOpen) history.pushState(MARK, '');
    else history.back();
  }

  // A reload keeps the entry, but not the page that it stood for.
  if (history.state === MARK) history.replaceState(null, '');
  window.addEventListener('popstate', ({ state }) => {
    const isPlayers = hasEntry && state !== MARK;
    hasEntry = state === MARK;
    isLeaving = false;
    if (isPlayers) close();
    follow(isWanted);
  });
  return follow;
}
