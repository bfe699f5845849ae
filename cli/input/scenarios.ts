import { LIMITS } from "../../engine/limits.ts";
import { readJson } from "../../engine/schema.ts";
import { type InputLine, linesOf } from "./lines.ts";

/**
 * The scenarios of JSON Lines as they arrive, or the one scenario that is spread over many lines.
 * Only a first line that opens an object without closing it leaves any doubt which this is.
 */
export async function* scenariosOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine[]> {
  let isJsonLines = false;
  let held: InputLine[] = [];
  let heldLength = 0;
  for await (const all of linesOf(chunks)) {
    for (const line of all.filter((line) => typeof line !== "string" || line.trim() !== "")) {
      isJsonLines ||= typeof line !== "string" || (heldLength += line.length) > LIMITS.fileBytes ||
        (held.length === 0 ? !isUnclosed(line) : isScenario(line));
      held.push(line);
    }
    if (!isJsonLines) continue;
    yield held;
    held = [];
  }
  const whole = held.join("\n");
  const isOne = held.length > 1 && (readJson(whole).ok || !/\n\{/.test(whole));
  yield isOne ? [whole] : held;
}

function isUnclosed(line: string): boolean {
  return /^\s*[{[]/.test(line) && !readJson(line).ok;
}

function isScenario(line: string): boolean {
  const data = readJson(line);
  return data.ok && Object.hasOwn(Object(data.value), "game");
}
