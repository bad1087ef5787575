import { settings } from "./settings.js";

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound only after a gesture, and phones suspend it again when they sleep.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.sound || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

/** @param {AudioContext} audio @param {number} start @param {number} length @param {number} volume */
function fade(audio, start, length, volume) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  return gain;
}

/** Card on cloth: a puff of filtered noise. @param {AudioContext} audio */
function noise(audio, length = 0.09, frequency = 2200, delay = 0) {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const start = audio.currentTime + delay;
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(fade(audio, start, length, 0.35));
  source.start(start);
}

/** @param {AudioContext} audio @param {number[]} notes In hertz. */
function chime(audio, notes, length = 0.35) {
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(fade(audio, start, length, 0.1));
    tone.start(start);
    tone.stop(start + length);
  });
}

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => [0, 1, 2, 3, 4, 5].forEach((card) => noise(audio, 0.06, 2800, card * 0.08)),
  card: (audio) => noise(audio),
  sweep: (audio) => noise(audio, 0.3, 1100),
  pass: (audio) => chime(audio, [196], 0.1),
  call: (audio) => chime(audio, [440, 587]),
  turn: (audio) => chime(audio, [784]),
  won: (audio) => chime(audio, [523, 659, 784, 1047]),
  lost: (audio) => chime(audio, [392, 330]),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}
