import { accept, type Diagnostic, error, type Parsed, refuse } from "../../diagnostic.ts";
import { splitLines } from "../../text/lines.ts";
import { DIGIT_KEYS, KEY_NAMES, type KeyName, LEGENDS } from "../keys.ts";
import { fold, readRegister } from "../listing/fold.ts";
import { opcodeOf } from "../listing/spellings.ts";
import { OPCODES } from "../opcodes.ts";

/** A number, or a command with its prefix and register. */
export interface KeyWord {
  text: string;
  keys: readonly KeyName[];
}

const MOST_CHARACTERS = 5000;

/** The keys and key pairs that a listing has no word for, since they are never stored. */
const UNSTORED: Record<string, KeyName[]> = {
  "FПРГ": ["F", "EE"],
  "FPRG": ["F", "EE"],
  "FАВТ": ["F", "CHS"],
  "FAUTO": ["F", "CHS"],
};

/** Lines of keys, such as `12 В↑ 5 +`, in any spelling that a listing may use. */
export function readKeyScript(script: string): Parsed<KeyWord[][]> {
  if (script.length > MOST_CHARACTERS) {
    return refuse(error("mk61.too-many-keys", { limit: MOST_CHARACTERS }));
  }
  const problems: Diagnostic[] = [];
  const lines = splitLines(script).map((line) =>
    [...line.text.matchAll(/\S+/g)].map(({ 0: text, index }) => {
      const keys = keysOf(text);
      const span = { from: line.from + index, to: line.from + index + text.length };
      if (!keys) problems.push(error("mk61.unknown-key", { found: text.slice(0, 20) }, span));
      return { text, keys: keys ?? [] };
    })
  );
  return accept(lines.filter((words) => words.length > 0), problems);
}

function keysOf(word: string): readonly KeyName[] | null | undefined {
  if (/^[\d.,]+$/.test(word)) return [...word.replaceAll(",", ".")] as KeyName[];
  const isWord = (name: string): boolean => fold(name) === fold(word);
  const key = KEY_NAMES.find((name) => isWord(name) || isWord(LEGENDS[name].face));
  if (key) return [key];
  const register = readRegister(word);
  if (register !== undefined) return [DIGIT_KEYS[register]];
  const opcode = opcodeOf(word);
  if (opcode !== undefined) return OPCODES[opcode].keys;
  return Object.entries(UNSTORED).find(([name]) => isWord(name))?.[1];
}
