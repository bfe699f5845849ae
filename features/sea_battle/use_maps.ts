import { useEffect, useState } from "preact/hooks";
import {
  type Maps,
  ownMaps,
  publishedMaps,
  type Shuffle,
} from "../../engine/mk61/sea_battle/maps.ts";
import type { ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import type { CalculatorView, ValueText } from "../../engine/mk61/types.ts";
import { askEngine } from "../mk61/ask_engine.ts";
import { OWN_PROGRAM } from "./settings.ts";

/** The maps in a calculator's registers. Our program's take the worker a moment to work out. */
export function useMaps(
  program: ProgramId | undefined,
  registers: CalculatorView["registers"],
): Maps | undefined {
  const { a, c } = registers;
  const [known, setKnown] = useState<{ key: string; shuffle: Shuffle }>();
  useEffect(() => {
    if (program === "own") askShuffle(a, c).then((shuffle) => setKnown({ key: a + c, shuffle }));
  }, [program, a, c]);
  if (program === "published") return publishedMaps(registers);
  return program && known?.key === a + c ? ownMaps(registers, known.shuffle) : undefined;
}

/** The ships and shots that our program draws from these values of Ra and Rc. */
function askShuffle(a: ValueText, c: ValueText): Promise<Shuffle> {
  return askEngine((api) => api.shuffleOf(OWN_PROGRAM, a, c));
}
