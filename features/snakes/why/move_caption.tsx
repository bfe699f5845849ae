import type { JSX } from "preact";
import { CARD_SIZE } from "../../../engine/snakes/card.ts";
import type { Explanation } from "../../../engine/snakes/types.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { Inquiry } from "./inquiry.ts";
import { moveStory } from "./move_story.ts";
import { cornerOf } from "./paint_laying.ts";

/** The answer on the field itself, away from the card, for screens where the panel is out of sight. */
export function MoveCaption({ inquiry, why }: { inquiry: Inquiry; why: Explanation }): JSX.Element {
  const { lang } = useSite();
  const tense = inquiry.move.value;
  const { size } = inquiry.workshop.arena.frame.peek()!.picture;
  const laid = inquiry.laid.value;
  const middle = laid ? cornerOf(why.head, laid)[1] + CARD_SIZE / 2 : why.head[1];
  return (
    <p
      class="move-caption"
      data-edge={middle < size / 2 ? "bottom" : "top"}
      aria-hidden="true"
    >
      <TeamMark team={why.snake} /> {moveStory(why, tense, lang, inquiry.isLocked.value).headline}
    </p>
  );
}
