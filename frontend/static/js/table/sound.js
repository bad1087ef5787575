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

/** @param {AudioContext} audio @param {number[]} notes In hertz. A gap of 0 makes them a chord. */
function chime(audio, notes, length = 0.35, gap = 0.11, delay = 0) {
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + delay + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    tone.connect(fade(audio, start, length, 0.1));
    tone.start(start);
    tone.stop(start + length);
  });
}

/** A thump on the table, and then some notes. @param {AudioContext} audio @param {number[]} notes */
function stamp(audio, notes) {
  noise(audio, 0.16, 260, 0.2);
  chime(audio, [98], 0.2, 0, 0.2);
  chime(audio, notes, 0.5, 0.12, 0.36);
}

/** @satisfies {Record<string, (audio: AudioContext) => void>} */
const SOUNDS = {
  deal: (audio) => [0, 1, 2, 3, 4, 5].forEach((card) => noise(audio, 0.06, 2800, card * 0.08)),
  card: (audio) => noise(audio),
  sweep: (audio) => noise(audio, 0.3, 1100),
  pass: (audio) => chime(audio, [196], 0.1),
  call: (audio) => chime(audio, [440, 587]),
  turn: (audio) => chime(audio, [784]),
  // The end of a hand. Good news rises and bad news falls, for longer the more that it matters.
  "point-us": (audio) => chime(audio, [659, 880]),
  "point-them": (audio) => chime(audio, [392], 0.3),
  "march-us": (audio) => chime(audio, [523, 587, 659, 784, 1047], 0.4, 0.09),
  "march-them": (audio) => chime(audio, [440, 392, 349], 0.3),
  "euchre-us": (audio) => stamp(audio, [587, 740, 1175]),
  "euchre-them": (audio) => stamp(audio, [311, 233]),
  "loner-us": (audio) => {
    chime(audio, [392, 523, 659, 784], 0.3, 0.1);
    chime(audio, [659, 784, 1047], 1, 0, 0.45);
  },
  "loner-them": (audio) => chime(audio, [440, 415, 392, 294], 0.5, 0.17),
  "stopped-us": (audio) => stamp(audio, [523, 784]),
  "stopped-them": (audio) => chime(audio, [523, 659, 587], 0.35, 0.14),
  passed: (audio) => [0, 1, 2, 3].forEach((hand) => noise(audio, 0.14, 1300, hand * 0.1)),
  // The end of a match.
  won: (audio) => {
    chime(audio, [523, 523, 523, 659, 784, 659, 784], 0.25, 0.13);
    chime(audio, [523, 659, 784, 1047], 1.6, 0, 0.95);
  },
  lost: (audio) => {
    chime(audio, [523, 440, 349], 0.5, 0.24);
    chime(audio, [262, 330, 392], 1.1, 0, 0.75);
  },
  tied: (audio) => chime(audio, [523, 587, 523, 587], 0.5, 0.2),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @param {Sound} name */
export function sound(name) {
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}
