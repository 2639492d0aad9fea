/** Drawings that show what the rules see. The overlay switches them, and no rule reads them. */
export const DEBUG_FLAGS = { hitboxes: false, layout: false };
