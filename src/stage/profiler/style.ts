// The overlay's CSS is a string, so that a program needs no bundler plugin for it.

const CSS = `
.diag {
  --panel: rgb(6 8 20 / 0.97);
  --rule: #232b4d;
  --dim: #8b99bb;
  --accent: #5cf2e0;
  --warn: #ffcf5c;
  --top: env(safe-area-inset-top, 0px);

  position: fixed;
  top: var(--top);
  right: env(safe-area-inset-right, 0px);
  z-index: 2147483647;
  display: flex;
  flex-direction: column;
  width: min(280px, 100%);
  max-height: calc(100% - var(--top));
  overflow: hidden auto;
  overflow-anchor: none;
  overscroll-behavior: contain;
  scroll-padding-top: 44px;
  scrollbar-width: thin;
  scrollbar-color: #2c365e #060814;
  background: var(--panel);
  box-shadow: 0 0 0 1px var(--rule);
  color: #dce7f7;
  font: 11px/14px ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  text-align: left;
  cursor: default;
  pointer-events: auto;
  touch-action: pan-x pan-y;
  -webkit-user-select: none;
  user-select: none;
}
.diag[data-view='expanded'] { width: min(648px, 100%); }
.diag > *, .diag-group > * { flex: none; }
.diag[hidden], .diag [hidden], .diag[data-view='compact'] :is(.diag-switches, .diag-slow) { display: none; }

.diag-bar, .diag-group, .diag-cell { display: flex; gap: 4px; align-items: center; }
.diag-bar {
  position: sticky;
  top: 0;
  z-index: 1;
  padding: 4px 8px;
  border-bottom: 1px solid var(--rule);
  background: #0b1026;
}
.diag-title { flex: 1; overflow: hidden; color: var(--accent); font-weight: bold; white-space: nowrap; }
.diag-label { margin-right: 4px; color: var(--dim); font-weight: bold; text-transform: uppercase; }
.diag-note { min-width: 7ch; color: var(--dim); }
/* What changes height comes last, so that no button moves. */
.diag > .diag-sheet { order: 1; }
.diag-sheet { overflow: hidden; }
.diag-sheet canvas { position: static; display: block; max-width: none; }

.diag-switches { display: flex; flex-wrap: wrap; gap: 4px 12px; padding: 6px 8px 4px; }
.diag-group { flex-wrap: wrap; }
.diag-grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(134px, 1fr)); width: 100%; }
.diag-grid > :nth-child(2):last-child { grid-column: 1 / -1; }
.diag-grid .diag-label { display: none; }
.diag-cell { border-radius: 3px; background: #151c3a; }
.diag-cost { flex: 1; overflow: hidden; color: #b9a2ff; white-space: nowrap; }
.diag-slow { order: 2; border-bottom: 1px solid var(--rule); }
.diag-slow .diag-group { min-height: 20px; padding: 0 8px 6px; }

.diag button {
  all: unset;
  flex: none;
  max-width: 28ch;
  padding: 2px 6px;
  overflow: hidden;
  text-overflow: ellipsis;
  border: 1px solid #2c365e;
  border-radius: 3px;
  white-space: nowrap;
  cursor: pointer;
}
.diag .diag-cell button { min-width: 9ch; }
.diag button[aria-pressed='false'] { color: var(--dim); }
.diag button[aria-pressed='true'] { border-color: #2a8c89; background: #0f3239; color: var(--accent); }
.diag .diag-slow button { min-width: 6ch; color: var(--warn); text-align: center; }
.diag .diag-slow button[aria-expanded='true'] { border-color: var(--warn); background: var(--warn); color: #070a18; }
.diag button:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

@media (hover: hover) {
  .diag button:hover { border-color: var(--accent); }
}
@media (pointer: coarse) {
  .diag button { padding-block: 7px; }
}
@media (forced-colors: active) {
  .diag button[aria-pressed='false'] { border-style: dashed; }
  .diag button[aria-pressed='true'] { border-color: Highlight; }
}

/* With room, the slow frames stand in one line over the figures. */
@media (min-width: 900px) and (min-height: 600px) {
  .diag-slow { order: 0; }
  .diag-slow .diag-group { flex-wrap: nowrap; overflow-x: auto; scrollbar-width: thin; }
}
/* The panel keeps clear of the screen's middle and of its top left corner, where a way out usually is. */
@media (orientation: portrait) {
  .diag { max-width: calc(100% - 60px); max-height: calc(50% - 48px - var(--top)); }
}
@media (orientation: landscape) and (min-width: 560px) {
  .diag { max-width: calc(50% - 32px); }
}
`;

/** Styles the overlay until `signal` aborts. A strict Content-Security-Policy allows an adopted sheet. */
export function adoptStyle(signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
