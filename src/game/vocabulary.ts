// The signals and effects that Starwake's rules add to the engine's registries.

declare module '../engine/core/signals.ts' {
  interface Signals {
    /** `uid1` is the enemy, `num1` and `num2` its position, `str1` its kind. */
    enemy_killed: true;
  }
}

declare module '../engine/vfx/effects.ts' {
  interface Effects {
    /** A projectile has struck something. */
    impact: true;
    enemyDeath: true;
    explosion: true;
    shockWave: true;
    ram: true;
    /** The hull has struck a rock. */
    scrape: true;
    shieldBreak: true;
    shipDeath: true;
    xpCollected: true;
    starPower: true;
  }
}

export {};
