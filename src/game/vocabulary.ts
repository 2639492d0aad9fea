// The signals and effects that Starwake's rules add to the engine's registries.

declare module '../engine/index.ts' {
  interface Enemy {
    /** The share of a shot that it turns; 0 if it has no armour, or that has cracked. */
    armour: number;
  }

  interface Signals {
    /** `uid1` is the enemy, still readable; `num1` and `num2` its position; `str1` what killed it. */
    enemy_killed: true;
    /** As `enemy_killed`, and after it. */
    elite_killed: true;
    boss_killed: true;
    /** `uid1` is the boss whose guard has been brought down, and `str1` its kind. */
    guard_broken: true;
    /** `num1` is the bounty's tier, from 1, and `str1` its type. */
    bounty_won: true;
    /** `num1` is the ram's strength, 1 to 3, and `num2` how many it struck. */
    ram: true;
    /** A ram's victim, `uid1`, has stopped flying at `num1`, `num2`, having struck `uid2` others. */
    flung_landed: true;
    /** `num1` is how many enemies have lost their armour in this step. */
    armour_cracked: true;
    /** The ship has closed a loop that burns `num1` dust. Its middle and outline are `liveWaves().at(-1)`. */
    loop: true;
    /** It has closed one that held only `num1` dust. */
    loop_fizzled: true;
    /** The wave `uid1`, from the source `str1`, has killed `num1` of the `num2` that it struck. */
    wave_ended: true;
    rock_hit: true;
    shield_broken: true;
    hull_hit: true;
    /** `str1` is the weapon. */
    weapon_fired: true;
    /** `num1` is the orb's value. */
    xp_collected: true;
    level_up: true;
    /** `num1` is the length of the kill streak that has passed a milestone. */
    streak: true;
    star_power: true;
    gem_collected: true;
    comet_caught: true;
    event_charged: true;
    /** `str1` is the mission's type, and `num1` is 1 if it was won. */
    mission_ended: true;
    /** Once in each step, for rules that hold for as long as something is so. */
    step: true;
  }
}

declare module '../engine/index.ts' {
  interface Effects {
    // The source of these is a weapon or an artifact.

    /** A volley has left the ship. */
    muzzle: true;
    /** A projectile has struck something; an enemy's shot names the enemy. */
    impact: true;
    explosion: true;
    shockWave: true;
    /** An instant hit along a line. */
    trace: true;
    /** A bolt from the sky. */
    lightning: true;

    // The source of these is an enemy or a boss.

    /** It has made its move: fired, mended, jumped or laid a mine. */
    enemyMove: true;
    /** A forecast has come true: in a circle of radius `size`, or along a line of that half-width. */
    strike: true;
    /** A shield has turned a hit, or has broken. */
    deflect: true;
    enemyShieldBreak: true;
    /** Armour has turned a shot, or has cracked. These have no source. */
    glance: true;
    crack: true;
    enemyDeath: true;
    bossPhase: true;
    guardBreak: true;
    bossDeath: true;

    // These befall the ship.

    ram: true;
    /** A loop has caught, and will spread to `size`; or one of that radius held too little dust. */
    loop: true;
    fizzle: true;
    /** The rule of the hull that is named as the source has acted. */
    hullRule: true;
    /** The hull has struck a rock. */
    scrape: true;
    shieldBreak: true;
    shipDeath: true;
    revive: true;
    xpCollected: true;
    /** A pickup, a box, a site, a comet, a goal or the portal, named as the source, has been taken. */
    prize: true;
    starPower: true;
  }
}

export {};
