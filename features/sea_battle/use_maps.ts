import { useEffect, useState } from "preact/hooks";
import {
  type Maps,
  ownMaps,
  publishedMaps,
  type Shuffle,
} from "../../engine/mk61/sea_battle/maps.ts";
import type { ProgramId } from "../../engine/mk61/sea_battle/programs.ts";
import type { CalculatorView } from "../../engine/mk61/types.ts";
import { askShuffle } from "./shuffle.ts";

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
