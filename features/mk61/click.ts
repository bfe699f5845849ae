import * as v from "valibot";
import { storedSignal } from "../../platform/store/stored_signal.ts";

export const clickIsOn = storedSignal("mk61/click", v.boolean(), false, "settings");

const SECONDS = 0.03;

let audio: AudioContext | undefined;

/** The click of a plastic key, if the reader has asked for it. */
export function playClick(): void {
  if (!clickIsOn.peek()) return;
  audio ??= new AudioContext();
  audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: "square", frequency: 1400 });
  const volume = new GainNode(audio, { gain: 0.08 });
  tone.frequency.exponentialRampToValueAtTime(180, now + SECONDS);
  volume.gain.exponentialRampToValueAtTime(0.001, now + SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + SECONDS);
}
