import { KEY_NAMES, type KeyName, LEGENDS } from "./keys.ts";
import { OPCODES } from "./opcodes.ts";

const KEYS_BY_WORD = new Map<string, readonly KeyName[]>([
  ...OPCODES.flatMap(({ russian, keys }) => russian && keys ? [[russian, keys] as const] : []),
  ...KEY_NAMES.map((key) => [LEGENDS[key].face, [key]] as const),
  ["FПРГ", ["F", "EE"]],
  ["FАВТ", ["F", "CHS"]],
]);

/** The keys for a word of the manual's notation: a number, a key's face or a Russian mnemonic. */
export function keysOfWord(word: string): readonly KeyName[] {
  const keys = /^[\d.]+$/.test(word) ? [...word] as KeyName[] : KEYS_BY_WORD.get(word);
  if (!keys) throw new RangeError(`No keys are called ${word}`);
  return keys;
}

export function keysOfScript(script: string): KeyName[] {
  return script.split(" ").flatMap(keysOfWord);
}
