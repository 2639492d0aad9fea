/** Which music plays. `'win'` and `'death'` are a few bars, and then silence. */
export type Mood = 'title' | 'flight' | 'boss' | 'starPower' | 'win' | 'death';

/** What the music follows. */
export interface MusicScene {
  mood: Mood;
  /** Which of the four themes of flight plays, from 0. It wraps round. */
  biome: number;
  /** 0..1. Instruments join as it rises. */
  pressure: number;
  /** A menu is open: the music is quieter and duller. */
  isMuffled: boolean;
}

/** What the engine's note follows. */
export interface EngineScene {
  isFlying: boolean;
  /** Both 0..1. */
  throttle: number;
  heat: number;
  isBoosting: boolean;
  isStalled: boolean;
}

/** All that the lasting sounds know of a game. It is read at once and never kept. */
export type SoundScene = MusicScene & EngineScene;

/** The scene at the title. */
export function makeSoundScene(): SoundScene {
  return {
    mood: 'title',
    biome: 0,
    pressure: 0,
    isMuffled: false,
    isFlying: false,
    throttle: 0,
    heat: 0,
    isBoosting: false,
    isStalled: false,
  };
}
