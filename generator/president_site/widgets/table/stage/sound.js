// The table's optional sounds. They are synthesised, so there is nothing to download.

import { settings } from "../games/saves.js";

const VOLUME = 0.07;

/** Each tone is its pitch in hertz, with its start and length in seconds. A pitch of 0 is a swish. */
const SOUNDS = {
  card: [[0, 0, 0.07]],
  pass: [0, 0.11].map((start) => [150, start, 0.07]),
  sweep: [[0, 0, 0.3]],
  swap: [0, 0.13, 0.8, 0.93].map((start) => [0, start, 0.12]),
  reversal: [784, 659, 523, 392].map((pitch, n) => [pitch, n * 0.09, 0.25]),
  out: [523, 659].map((pitch, n) => [pitch, n * 0.12, 0.3]),
  president: [523, 659, 784, 1047].map((pitch, n) => [pitch, n * 0.12, 0.5]),
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers start sound only during a tap or a key press. */
function wake() {
  if (!settings.read().sound) return;
  audio ??= new AudioContext();
  audio.resume();
}
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!audio || !settings.read().sound || document.hidden) return;
  for (const [pitch, after, length] of SOUNDS[name]) {
    const source = pitch ? new OscillatorNode(audio, { frequency: pitch }) : swish(audio, length);
    const [level, start] = [new GainNode(audio), audio.currentTime + after];
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    source.connect(level).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** Plays a sound during the tap that turns sound on. @param {keyof typeof SOUNDS} name */
export function previewSound(name) {
  wake();
  sound(name);
}

/** @type {(context: AudioContext, seconds: number) => AudioBufferSourceNode} */
function swish(context, seconds) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const noise = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
  buffer.copyToChannel(noise, 0);
  return new AudioBufferSourceNode(context, { buffer });
}
