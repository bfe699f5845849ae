import type { JSX } from "preact";
import type { Explanation } from "../../../engine/snakes/types.ts";
import type { Inquiry } from "../../../services/snakes/inquiry.ts";
import { moveStory } from "../../../services/snakes/move_story.ts";
import { useSite } from "../../site.tsx";
import { TeamMark } from "../../ui/team_mark.tsx";

/** The answer on the field itself, away from the head, for screens where the panel is out of sight. */
export function MoveCaption({ inquiry, why }: { inquiry: Inquiry; why: Explanation }): JSX.Element {
  const { lang } = useSite();
  const tense = inquiry.move.value;
  const { size } = inquiry.workshop.arena.frame.peek()!.picture;
  return (
    <p
      class="move-caption"
      data-edge={why.head[1] < size / 2 ? "bottom" : "top"}
      aria-hidden="true"
    >
      <TeamMark team={why.snake} /> {moveStory(why, tense, lang, inquiry.isLocked.value).headline}
    </p>
  );
}
