import { createStingPlayer, type StingPlayer } from '../../../src/engine/audio/sting-player.ts';

const SAMPLE_RATE = 44_100;
const LOUDNESS_WINDOW = SAMPLE_RATE / 20;
/** -60 dB. */
const SILENCE = 0.001;

/** Seconds. A compressor starts closed, and needs this long to open. */
const START = 0.3;

/** The samples of whatever `score` plays, through the game's own mixer. */
export async function render(seconds: number, score: (play: StingPlayer) => void) {
  const context = new OfflineAudioContext(1, (START + seconds) * SAMPLE_RATE, SAMPLE_RATE);
  const play = createStingPlayer(context);
  score((event, at) => play(event, START + at));
  return (await context.startRendering()).getChannelData(0).subarray(START * SAMPLE_RATE);
}

/** The peak, the RMS of the loudest 50 ms in dB, and the seconds until silence. */
export function measure(samples: Float32Array) {
  let peak = 0;
  let energy = 0;
  let mostEnergy = 0;
  samples.forEach((sample, i) => {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample ** 2 - (samples[i - LOUDNESS_WINDOW] ?? 0) ** 2;
    mostEnergy = Math.max(mostEnergy, energy);
  });
  return {
    peak,
    loudness: 10 * Math.log10(mostEnergy / LOUDNESS_WINDOW),
    seconds: samples.findLastIndex((sample) => Math.abs(sample) > SILENCE) / SAMPLE_RATE,
  };
}
