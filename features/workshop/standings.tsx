import type { ComponentChildren, VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import { MAX_TEAMS } from "../../engine/contest/scenario.ts";
import type { Frame } from "../../engine/contest/timeline/types.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { PLUS } from "../../platform/ui/icons.ts";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

export interface StandingsProps<T extends GameTypes> {
  workshop: Workshop<T>;
  /** A team's live figures, such as "12 robots · 840 energy". */
  measure(frame: Frame<T>, team: number): ComponentChildren;
  /** Asks for a bot for this team, which may be one past the last. */
  onChoose(team: number): void;
}

export function Standings<T extends GameTypes>(
  { workshop, measure, onChoose }: StandingsProps<T>,
): VNode {
  const t = useStrings(workshopStrings);
  const frame = workshop.readout.value;
  const names = workshop.shownNames.value;
  const showEditor = (): void => {
    workshop.tab.value = "";
    workshop.attention.value = "panel";
  };
  return (
    <div class="standings" role="group" aria-label={t.teams}>
      <div class="standings-teams" data-count={names.length}>
        {names.map((name, team) => (
          <button
            key={team}
            type="button"
            class="standings-team"
            data-team={team}
            title={team === 0 ? t.editSide(name) : t.changeSide(name)}
            onClick={() => team === 0 ? showEditor() : onChoose(team)}
          >
            <TeamMark team={team} />
            <strong translate={false}>{name}</strong>
            {team === 0 && <small>{t.you}</small>}
            <span>{frame && team < frame.standing.sizes.length ? measure(frame, team) : "…"}</span>
          </button>
        ))}
      </div>
      {names.length < MAX_TEAMS && (
        <IconButton
          shape={PLUS}
          label={t.addOpponent}
          onClick={() => onChoose(names.length)}
        />
      )}
    </div>
  );
}
