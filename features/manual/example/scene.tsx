import type { VNode } from "preact";
import type { GameTypes } from "../../../engine/contest/game.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import { PlayButtons } from "../../../platform/arena/play_buttons.tsx";
import { momentWords, verdict } from "../../../platform/arena/strings.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { ExampleKit, ExampleSourceProps } from "./kit.ts";
import { exampleStrings } from "./strings.ts";

interface SceneProps<T extends GameTypes> {
  kit: ExampleKit<T>;
  arena: Arena<T>;
  names: readonly string[];
}

export function Scene<T extends GameTypes>(
  { kit, arena, names, board }: SceneProps<T> & Pick<ExampleSourceProps<T>, "board">,
): VNode {
  const { lang } = useSite();
  const frame = arena.frame.value;
  // A scene that merely runs out of ticks has no winner worth naming.
  const isContest = frame?.ending === "elimination" || (frame?.ending && frame.moment.tick >= 100);
  return (
    <div class="example-scene">
      <ArenaBoard {...board.value} arena={arena} view={kit.view} names={names} />
      <div class="example-transport">
        <PlayButtons arena={arena} />
        <p class="example-status">
          {momentWords(frame?.moment, lang)}
          <strong role="status">{isContest && verdict(frame.standing, names, lang)}</strong>
        </p>
      </div>
    </div>
  );
}

interface SidesProps<T extends GameTypes> extends SceneProps<T> {
  shown: number;
  onShow(team: number): void;
}

/** Each side's live figures, on a button that shows its program. */
export function Sides<T extends GameTypes>(props: SidesProps<T>): VNode {
  const { kit, arena, names, shown, onShow } = props;
  const t = useStrings(exampleStrings);
  const { lang } = useSite();
  const frame = arena.frame.value;
  return (
    <div class="standings-teams" data-count={names.length} role="group" aria-label={t.sides}>
      {names.map((name, team) => (
        <button
          key={team}
          type="button"
          class="standings-team"
          data-team={team}
          aria-pressed={team === shown}
          onClick={() => onShow(team)}
        >
          <TeamMark team={team} />
          <strong translate={false}>{name}</strong>
          <span>{frame ? kit.measure(frame, team, lang) : "\u00A0"}</span>
        </button>
      ))}
    </div>
  );
}
