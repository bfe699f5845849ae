import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import type { Inquiry } from "./inquiry.ts";

/** Draws nothing: it keeps the inquiry's explanation fresh for the field and the panels. */
export function ExplanationFeed({ inquiry }: { inquiry: Inquiry }): null {
  const answer = useAnswer(inquiry.workshop.arena, "why", inquiry.ask.value);
  useLayoutEffect(() =>
    batch(() => {
      inquiry.answer.value = answer;
      inquiry.picked.value = null;
    }), [answer]);
  return null;
}
