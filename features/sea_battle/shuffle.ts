import type { Shuffle } from "../../engine/mk61/sea_battle/maps.ts";
import type { ValueText } from "../../engine/mk61/types.ts";
import { askEngine } from "../mk61/ask_engine.ts";
import { OWN_PROGRAM } from "./settings.ts";

/** The ships and shots that our program draws from these values of Ra and Rc. */
export function askShuffle(a: ValueText, c: ValueText): Promise<Shuffle> {
  return askEngine((api) => api.shuffleOf(OWN_PROGRAM, a, c));
}
