import type { VNode } from "preact";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import { isStillLocked } from "../locks.ts";
import { moveStory, verdictSentence } from "../why/move_story.ts";
import { whyStrings } from "../why/strings.ts";
import { cardListStrings } from "./strings.ts";
import type { TellingMove } from "./use_telling_move.ts";

interface MoveLineProps {
  move: TellingMove | undefined;
  snake: number;
  name: string;
  program: string;
  /** A card to tell of in place of the move. */
  picked: number | null;
}

export function MoveLine({ move, snake, name, program, picked }: MoveLineProps): VNode {
  const t = useStrings(whyStrings);
  const { stepHint } = useStrings(cardListStrings);
  const { lang } = useSite();
  if (!move) return <p class="move-line" data-hint={stepHint} />;
  const { why, tense } = move;
  const verdict = picked === null ? undefined : why?.verdicts[picked];
  const { headline, detail } = !why
    ? { headline: "", detail: tense === "next" ? t.noMove.next : t.noMoveToShow }
    : verdict
    ? { headline: `${t.card(picked! + 1)}.`, detail: verdictSentence(verdict, why.legal, lang) }
    : moveStory(why, tense, lang, isStillLocked(program));
  return (
    <p class="move-line" aria-live={tense === "next" ? "polite" : "off"}>
      <TeamMark team={snake} /> <span class="visually-hidden">{name}:</span> <b>{headline}</b>{" "}
      {detail}
    </p>
  );
}
