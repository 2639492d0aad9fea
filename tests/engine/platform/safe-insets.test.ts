import { afterEach, expect, it, vi } from 'vitest';
import { safeInsets, setDimensions, UI, updateSafeInsets } from '../../../src/engine/index.ts';

function stubPage(padding: Partial<CSSStyleDeclaration>) {
  const gauge = { style: { cssText: '' }, remove: vi.fn() };
  vi.stubGlobal('document', { createElement: () => gauge, documentElement: { append() {} } });
  vi.stubGlobal('getComputedStyle', () => padding);
  return gauge;
}

afterEach(() => vi.unstubAllGlobals());

it('keeps the interface clear of the covered edges, through a resize too', () => {
  const gauge = stubPage({
    paddingTop: '47px',
    paddingRight: '2px',
    paddingBottom: '33.5px',
    paddingLeft: '8px',
  });
  updateSafeInsets();
  expect(gauge.style.cssText).toMatch(/inset-top.*inset-right.*inset-bottom.*inset-left/);
  expect(gauge.remove).toHaveBeenCalledOnce();
  expect(safeInsets).toEqual({ top: 47, right: 2, bottom: 33.5, left: 8 });
  expect(UI).toMatchObject({ x: 8, y: 47 });
  setDimensions(390, 844);
  expect(UI).toMatchObject({ x: 8, y: 47, width: 380, height: 763.5 });
});

it('reads zero from a browser that gives no lengths', () => {
  stubPage({ paddingTop: '' });
  updateSafeInsets();
  expect(safeInsets).toEqual({ top: 0, right: 0, bottom: 0, left: 0 });
});

it('changes nothing outside a page', () => {
  const before = UI;
  updateSafeInsets();
  expect(UI).toBe(before);
});
