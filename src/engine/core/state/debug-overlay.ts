/** Whether the diagnostics overlay is showing. */
export let debugOverlay = false;
/** Whether the diagnostics overlay shows its full detail. */
export let diagExpanded = false;

/** Shows or hides the diagnostics overlay. */
export function setDebugOverlay(shown: boolean): void {
  debugOverlay = shown;
}

/** Switches the diagnostics overlay between its compact and its full form. */
export function setDiagExpanded(expanded: boolean): void {
  diagExpanded = expanded;
}
