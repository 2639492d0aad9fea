import { ARMS, BOSSES, ENEMIES } from '../../content/index.ts';
import { along, TAU } from '../../engine/core/math/index.ts';
import { game, ship, world } from '../../engine/core/state/index.ts';
import { activeBoss, sendBoss } from '../../game/bosses/fight.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { MAX_WEAPON_LEVEL } from '../../game/catalog/weapon.ts';
import { spawnInOpen } from '../../game/director/placement.ts';
import { voyage } from '../../game/state.ts';
import { MAX_ENEMIES, type Scene } from './scene.ts';
import { armShip, autopilotUntilTouched, showRules, surround, topUpEnemies } from './staging.ts';

const STEPS_PER_WEAPON = 360;
const MUSTER_RADIUS = 340;
const STEPS_BETWEEN_BOSSES = 150;

/** The one that `show` names, or else the one whose turn it is. */
function pick<Id extends string>(ids: readonly Id[], show: string | undefined, turn: number): Id {
  return ids.find((id) => id === show) ?? ids[turn % ids.length]!;
}

/** Each boss in turn, against a modest build. Its count is of the enemies that come with it. */
export const BOSS: Scene = {
  maxCount: MAX_ENEMIES,
  subjects: idsOf(BOSSES),
  open({ count = 12, show, controls }) {
    let nextAt = 0;
    return {
      source: autopilotUntilTouched(controls),
      rules: showRules({
        start() {
          nextAt = 0;
          armShip(['pulse', 'seeker', 'beam'], 3);
        },
        step() {
          topUpEnemies(count, 200);
          if (activeBoss()) nextAt = game._simFrame + STEPS_BETWEEN_BOSSES;
          else if (game._simFrame >= nextAt) sendBoss(pick(idsOf(BOSSES), show, game.bossKills));
        },
      }),
    };
  },
};

/** Each weapon, fusion and fork in turn, named, alone against a crowd of `count`. */
export const WEAPON: Scene = {
  maxCount: MAX_ENEMIES,
  subjects: idsOf(ARMS),
  open: ({ count = 260, show, ui, controls }) => ({
    source: autopilotUntilTouched(controls),
    rules: showRules({
      start: () => surround(count, 900),
      step() {
        topUpEnemies(count, 200);
        if (game._simFrame % STEPS_PER_WEAPON !== 0) return;
        // Each meets the enemies of a sector's start, however long the show has run.
        voyage().sectorTime = 0;
        const id = pick(idsOf(ARMS), show, game._simFrame / STEPS_PER_WEAPON);
        armShip([id], MAX_WEAPON_LEVEL);
        ui.setCaption(ARMS[id].name);
      },
    }),
  }),
};

/** One enemy of each kind, or of the kind that `show` names, round an unarmed ship. One that dies comes back. */
export const ENEMY: Scene = {
  maxCount: 0,
  subjects: idsOf(ENEMIES),
  open({ show, controls }) {
    const kinds = idsOf(ENEMIES).filter((id) => id === (show ?? id));
    const muster = (kind: string, place: number): void => {
      if (!world.typeCounts[kind])
        spawnInOpen(kind, along(ship, (TAU * place) / kinds.length, MUSTER_RADIUS));
    };
    return {
      source: controls,
      rules: showRules({ start: () => armShip([], 1), step: () => kinds.forEach(muster) }),
    };
  },
};
