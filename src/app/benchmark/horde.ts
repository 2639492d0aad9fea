import { game, type Phase } from '../../engine/core/state/index.ts';
import { endGame, startNewGame } from '../../engine/run/lifecycle.ts';
import { gameLoopTick } from '../../engine/run/loop.ts';
import { runner, setInputSource, setRules } from '../../engine/run/rules.ts';
import { IDLE } from '../../game/headless.ts';
import { hordeProgram } from '../scenes/fights.ts';

/** The horde scene, in the engine that the title was using. */
export interface HiddenHorde {
  /** Takes the steps that are due, and calls `draw` while the run can be seen. */
  tick(nowMs: number, draw: () => void): void;
  /** Gives the title its engine back. */
  end(): void;
}

/** Between ticks the phase is `'menu'`, so that no screen, key or store takes this for a run. */
export function startHiddenHorde(count: number): HiddenHorde {
  const { rules, source } = runner;
  const { runDef, wallTime, uiTime } = game;
  const horde = hordeProgram(count, IDLE);
  setRules(horde.rules);
  setInputSource(horde.source);
  startNewGame({ seed: 'benchmark' });
  let phase: Phase = game.phase;
  game.phase = 'menu';

  return {
    tick(nowMs, draw) {
      game.phase = phase;
      gameLoopTick(nowMs);
      draw();
      phase = game.phase;
      game.phase = 'menu';
    },
    end() {
      endGame();
      Object.assign(game, { runDef, wallTime, uiTime });
      setRules(rules);
      setInputSource(source);
    },
  };
}
