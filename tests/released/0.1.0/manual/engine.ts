import {
  applyExclusiveState,
  gameLoopTick,
  hashState,
  Juice,
  setInputSource,
  setRules,
  setSteering,
  ship,
  Sig,
  startNewGame,
} from 'starwake/engine';

declare module 'starwake/engine' {
  interface Signals {
    lap_done: true;
  }
}

setRules({
  start() {
    Sig.on('lap_done', () => applyExclusiveState(ship, 'starpower', 2));
  },
  step() {
    if (ship.x < 500) return;
    ship.x = 0;
    Juice.fire('event_done');
    Sig.fire('lap_done');
  },
});
setInputSource({ sample: (input) => setSteering(input, 1, 0) });
startNewGame({ seed: 'demo' });

// In a page, pass the timestamps of requestAnimationFrame instead.
for (let ms = 0; ms <= 3000; ms += 20) gameLoopTick(ms);
console.log(ship.exclusiveState, hashState());
