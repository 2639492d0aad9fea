import { setSafeInsets } from '../core/state/index.ts';

const PADDING = ['top', 'right', 'bottom', 'left']
  .map((edge) => `env(safe-area-inset-${edge}, 0px)`)
  .join(' ');

const pixels = (length: string): number => Number.parseFloat(length) || 0;

/**
 * Reads the page's safe area into `safeInsets` and `UI`. Outside a page it changes nothing. The
 * page needs `viewport-fit=cover`.
 */
export function updateSafeInsets(): void {
  if (typeof document === 'undefined') return;
  // Scripts cannot read `env()`, only a property that it has been resolved into.
  const gauge = document.createElement('div');
  gauge.style.cssText = `position: fixed; visibility: hidden; padding: ${PADDING}`;
  document.documentElement.append(gauge);
  const style = getComputedStyle(gauge);
  setSafeInsets({
    top: pixels(style.paddingTop),
    right: pixels(style.paddingRight),
    bottom: pixels(style.paddingBottom),
    left: pixels(style.paddingLeft),
  });
  gauge.remove();
}
