import type { Shuffle } from "../../engine/mk61/sea_battle/maps.ts";
import type { ValueText } from "../../engine/mk61/types.ts";
import { sharedEngine, WorkerDied } from "../engine.ts";
import { OWN_PROGRAM } from "./settings.ts";

/** The ships and shots that our program draws from these values of Ra and Rc. */
export function askShuffle(a: ValueText, c: ValueText): Promise<Shuffle> {
  const ask = (): Promise<Shuffle> => {
    const engine = sharedEngine();
    return engine.guard(engine.api.shuffleOf(OWN_PROGRAM, a, c));
  };
  return ask().catch((failure) => failure instanceof WorkerDied ? ask() : Promise.reject(failure));
}
