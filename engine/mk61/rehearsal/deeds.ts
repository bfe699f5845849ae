import type { KeyName } from "../keys.ts";
import { pressKey } from "../machine/keyboard.ts";
import type { Machine } from "../machine/state.ts";
import { type Family, OPCODES } from "../opcodes.ts";
import type { KeyWord } from "./key_script.ts";
import type { Deed, KeyDeed } from "./types.ts";

const STEERING: Partial<Record<KeyName, KeyDeed>> = {
  "RTN": "rewind",
  "R/S": "start",
  "GSB": "singleStep",
  "GTO": "move",
  "FWD": "move",
  "BACK": "move",
};

/** Presses a word's keys, and says what they came to. */
export function pressWord(machine: Machine, { text, keys }: KeyWord): Deed {
  const sequence = [...machine.pending, ...keys];
  const wasProgramming = machine.programming;
  for (const key of keys) pressKey(machine, key);
  return { name: text, kind: kindOf(machine, sequence, wasProgramming), address: null };
}

function kindOf(after: Machine, keys: KeyName[], wasProgramming: boolean): Family | KeyDeed {
  if (after.pending.length > 0) return "unfinished";
  if (after.programming !== wasProgramming) return wasProgramming ? "calculating" : "programming";
  const steering = STEERING[keys[0]];
  if (wasProgramming) return keys[0] === "FWD" || keys[0] === "BACK" ? "move" : "recorded";
  if (/^\d$/.test(keys[0])) return "number";
  return steering ?? OPCODES.find((it) => it.keys?.join() === keys.join())?.family ?? "finished";
}
