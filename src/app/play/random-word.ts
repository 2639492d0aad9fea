/** A word that no other run, save or seed is likely to have. */
export const randomWord = (): string => Math.random().toString(36).slice(2, 10);
