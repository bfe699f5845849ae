import { useRef } from "preact/hooks";
import type { Explanation, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";

export interface TellingMove {
  tense: "last" | "next";
  /** Null if the snake has no such move. */
  why: Explanation | null;
}

/**
 * At a pause, the move to come, whose card fits the field as it is shown. While the battle plays
 * and once it is over, the move just made. The old answer stays until the new one comes.
 */
export function useTellingMove(arena: Arena<SnakesTypes>, snake: number): TellingMove | undefined {
  const tense = arena.playing.value || arena.frame.value?.ending ? "last" : "next";
  const why = useAnswer(arena, "why", { snake, move: tense });
  const latest = useRef<TellingMove>();
  if (why !== undefined && why !== latest.current?.why) latest.current = { tense, why };
  return latest.current;
}
