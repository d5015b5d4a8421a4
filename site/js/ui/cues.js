// Quiet sounds and haptics. The sounds are made here, so there is nothing to download.

/** @import { Settings } from "../settings.js" */

/** Each has its notes in hertz, how long they ring in seconds, and its buzzes in milliseconds. */
const CUES = {
  move: { notes: [660], rings: 0.07, buzzes: [] },
  hold: { notes: [], rings: 0, buzzes: [8] },
  fault: { notes: [196, 165], rings: 0.16, buzzes: [14, 60, 14] },
  win: { notes: [523, 659, 784, 1047], rings: 1.1, buzzes: [18, 70, 18, 70, 45] },
};
const LOUDNESS = 0.06;
const BETWEEN_NOTES_S = 0.11;

/** @typedef {keyof typeof CUES} Cue */

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {Cue} name
 * @param {Settings} settings
 */
export function cue(name, { values }) {
  const { notes, rings, buzzes } = CUES[name];
  // Safari has no vibration.
  if (values.vibrates && buzzes.length > 0) navigator.vibrate?.(buzzes);
  if (!values.playsSounds) return;
  audio ??= new AudioContext();
  // A phone suspends it whenever the tab is left.
  audio.resume();
  for (const [index, frequency] of notes.entries()) {
    ring(audio, frequency, audio.currentTime + index * BETWEEN_NOTES_S, rings);
  }
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} start
 * @param {number} seconds
 */
function ring(context, frequency, start, seconds) {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  // A tone that starts at full volume clicks.
  volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + seconds);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
