import * as engine from 'starwake/engine';
import { mountRenderer } from 'starwake/gpu';
import { draw, frame } from './draw.ts';
import { FLOCK_SIZE, score, SECONDS, SHEPHERD } from './rules.ts';

const caption = document.querySelector('output')!;
const overlay = document.querySelector<HTMLCanvasElement>('#overlay')!.getContext('2d')!;
const { renderer, canvas } = await mountRenderer(document.body, {
  observer: {
    endPass: (_, drawCalls) => engine.diagAddDrawCalls(drawCalls),
    finished: engine.diagFrameFinished,
    timed: (id, { frameMs, passes }) => engine.diagSetGpuTimes(id, frameMs, passes),
  },
});
engine.diagSetRenderer({ ...renderer.stats(), reason: '', missingPasses: {} });

function onPress(event: KeyboardEvent | PointerEvent): void {
  // A tap stands for Enter, so that a phone can play again.
  const key = 'key' in event ? event.key : 'Enter';
  engine.MicroSfx.unlock();
  if (key === 'Enter' && engine.isOver(engine.game.phase))
    engine.startNewGame({ seed: String(Date.now()) });
  if (key !== 'F3') return;
  event.preventDefault();
  engine.setDebugOverlay(!engine.debugOverlay);
}
addEventListener('keydown', onPress);
addEventListener('pointerdown', onPress);

engine.setRules(SHEPHERD);
engine.setInputSource(engine.createControls(canvas));
engine.startNewGame({ seed: 'meadow' });

requestAnimationFrame(function tick(now) {
  requestAnimationFrame(tick);
  const id = engine.diagBeginFrame(now);
  engine.setDimensions(innerWidth, innerHeight);
  engine.diagTimePass('step', () => engine.gameLoopTick(now));
  engine.diagTimePass('draw', draw);
  engine.diagTimePass('render', () => renderer.render(frame, id));
  engine.MicroSfx.flush();
  engine.diagEndFrame();

  const { phase, time } = engine.game;
  const left = engine.isOver(phase) ? 'Enter plays again' : `${Math.ceil(SECONDS - time)} s`;
  caption.textContent = `${score()} of ${FLOCK_SIZE} home · ${left}`;
  overlay.reset();
  engine.drawDiagOverlay(overlay);
});
