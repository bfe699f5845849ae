import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameTypes } from "../../../engine/contest/game.ts";
import { roundScenario } from "../../../engine/contest/match/match.ts";
import type { Conditions } from "../../../engine/contest/rounds/conditions.ts";
import type { NamedText } from "../../../engine/program.ts";
import { Arena } from "../../../platform/arena/arena.ts";
import { ArenaBoard } from "../../../platform/arena/arena_board.tsx";
import { PlayButtons } from "../../../platform/arena/play_buttons.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { TrainerViews } from "./trainer_views.ts";

interface DemoBattleProps {
  views: TrainerViews;
  conditions: Conditions;
  groupSize: number;
  bot: NamedText;
  /** They take turns. */
  rivals: readonly NamedText[];
  /** While the bot keeps changing, a battle is given some time before a newer bot takes over. */
  isTraining: boolean;
}

const MIN_BATTLE_MILLISECONDS = 8000;
const INTERVAL_MILLISECONDS = 1500;

/** A bot playing battle after battle. */
export function DemoBattle(props: DemoBattleProps): VNode {
  const { board, speed } = props.views;
  const [arena] = useState(() => new Arena<GameTypes & { picture: never }>());
  const [names, setNames] = useState<string[]>([]);
  const latest = useRef(props);
  const shown = useRef({ round: -1, since: -Infinity });
  latest.current = props;

  function showNext(): void {
    const { conditions, groupSize, bot, rivals } = latest.current;
    const round = shown.current.round + 1;
    const rivalAt = (seat: number): NamedText => rivals[(round + seat) % rivals.length];
    const teams = [bot, ...Array.from({ length: groupSize - 1 }, (_, seat) => rivalAt(seat))];
    const isWanted = round === 0
      ? !matchMedia("(prefers-reduced-motion: reduce)").matches
      : arena.playing.peek() || Boolean(arena.frame.peek()?.ending);
    shown.current = { round, since: performance.now() };
    setNames(teams.map(({ name }) => name));
    arena.pause();
    arena.speed.value = speed;
    arena.load(roundScenario({ ...conditions, programs: teams.map(({ text }) => text) }, round));
    if (isWanted) arena.play();
  }

  const setupKey = JSON.stringify([props.conditions, props.groupSize, props.bot, props.rivals]);
  useEffect(() => {
    const wait = props.isTraining
      ? shown.current.since + MIN_BATTLE_MILLISECONDS - performance.now()
      : 0;
    const timer = setTimeout(showNext, Math.max(0, wait));
    return () => clearTimeout(timer);
  }, [setupKey, props.isTraining]);

  const frame = arena.frame.value;
  useEffect(() => {
    const timer = frame?.ending ? setTimeout(showNext, INTERVAL_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [frame?.ending]);
  useEffect(() => () => arena.close(), []);

  return (
    <div class="stack trainer-demo">
      <ArenaBoard arena={arena} view={board} names={names} />
      <ul class="trainer-sides">
        {names.map((name, team) => (
          <li key={team}>
            <TeamMark team={team} />
            <span class="roster-name" translate={false}>{name}</span>
            <strong>{frame?.standing.sizes[team]}</strong>
          </li>
        ))}
      </ul>
      <div class="row">
        <PlayButtons arena={arena} />
      </div>
    </div>
  );
}
