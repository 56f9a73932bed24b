// Short cues, made on the spot. Each only echoes something that the story says.

import { preference } from "./preferences.js";

/** @import { Cue } from "./messages.js" */

/**
 * One note or hiss, whose pitch slides `from` one frequency `to` another.
 * @typedef {{ wave: OscillatorType | "noise", from: number, to?: number, at?: number, lasts: number, gain: number }} Voice
 */

/**
 * @param {OscillatorType} wave
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} lasts
 * @returns {Voice[]}
 */
const tune = (wave, pitches, gap, lasts) => pitches.map((from, n) => ({ wave, from, at: n * gap, lasts, gain: 0.22 }));

/** @type {Record<string, Voice[]>} */
const SOUNDS = {
  step: [0, 0.13].map((at) => ({ wave: "noise", from: 420, to: 160, at, lasts: 0.07, gain: 0.7 })),
  door: [
    { wave: "sawtooth", from: 130, to: 210, lasts: 0.2, gain: 0.06 },
    { wave: "sine", from: 110, to: 45, at: 0.2, lasts: 0.16, gain: 0.6 },
  ],
  dice: [0, 0.045, 0.1, 0.17].map((at, n) => ({ wave: "noise", from: 3200 - n * 450, at, lasts: 0.025, gain: 0.3 })),
  blow: [
    { wave: "noise", from: 1800, to: 300, lasts: 0.11, gain: 0.8 },
    { wave: "sine", from: 150, to: 45, lasts: 0.18, gain: 0.7 },
  ],
  miss: [{ wave: "noise", from: 700, to: 3400, lasts: 0.16, gain: 0.25 }],
  spell: [
    { wave: "sine", from: 500, to: 1900, lasts: 0.3, gain: 0.16 },
    { wave: "triangle", from: 760, to: 2500, at: 0.05, lasts: 0.3, gain: 0.1 },
  ],
  heal: tune("sine", [392, 523], 0.09, 0.25),
  death: [
    { wave: "sawtooth", from: 200, to: 40, lasts: 0.4, gain: 0.16 },
    { wave: "noise", from: 300, to: 80, at: 0.25, lasts: 0.2, gain: 0.8 },
  ],
  treasure: tune("triangle", [1047, 1319, 1568, 2093], 0.055, 0.22),
  danger: [98, 104].map((from) => ({ wave: "sawtooth", from, lasts: 0.55, gain: 0.11 })),
  turn: tune("sine", [659, 988], 0.16, 0.5),
  won: tune("triangle", [392, 523, 659, 784, 1047], 0.13, 0.6),
  lost: tune("triangle", [294, 262, 220, 147], 0.24, 0.7),
};
const PAN = { left: -0.8, right: 0.8 };

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let hiss;
/** @type {GainNode | undefined} */
let playing;

/** A browser lets a page make sound only after a gesture, and so do we. */
export function listenForAGesture() {
  /** @param {Event} event */
  const wake = (event) => {
    if (!event.isTrusted || preference("sound") === "off" || !window.AudioContext) return;
    context ??= new AudioContext();
    context.resume();
  };
  for (const kind of ["click", "keydown"]) addEventListener(kind, wake, true);
}

export function hush() {
  playing?.disconnect();
}

/**
 * @param {Cue[]} cues
 * @param {number} gap Seconds from each to the next.
 */
export function sound(cues, gap = 0) {
  if (!context || preference("sound") === "off") return;
  hush();
  playing = new GainNode(context, { gain: (Number(preference("volume")) / 100) ** 2 * 2 });
  playing.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  for (const [index, { kind, side }] of cues.entries()) {
    const placed = new StereoPannerNode(context, { pan: side === "left" || side === "right" ? PAN[side] : 0 });
    placed.connect(playing);
    for (const voice of SOUNDS[kind] ?? []) sing(context, voice, context.currentTime + index * gap, placed);
  }
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 * @param {number} when
 * @param {AudioNode} out
 */
function sing(audio, { wave, from, to = from, at = 0, lasts, gain }, when, out) {
  const [start, end] = [when + at, when + at + lasts];
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: noise(audio) })
      : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const swell = new GainNode(audio, { gain: 0 });
  swell.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.008);
  swell.gain.exponentialRampToValueAtTime(0.001, end);
  (pitched === source ? source : source.connect(pitched)).connect(swell).connect(out);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  return hiss;
}
