import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Show } from "../../content/showcase.ts";
import { arenaStrings } from "../../content/strings/arena.ts";
import { showcaseStrings } from "../../content/strings/showcase.ts";
import type { GameTypes } from "../../engine/contest/game.ts";
import { START } from "../../engine/contest/timeline/moment.ts";
import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/game_id.ts";
import { Arena } from "../../services/arena/arena.ts";
import { openInWorkshop } from "../../services/manual/open_in_workshop.ts";
import { prefersReducedMotion } from "../../services/visibility.ts";
import { ArenaBoard } from "../arena/arena_board.tsx";
import type { BoardView } from "../arena/board_view.ts";
import { verdict } from "../arena/verdict.ts";
import { autowarBoard } from "../autowar/board_view.ts";
import { useSite, useStrings } from "../site.tsx";
import { snakesBoard } from "../snakes/board_view.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { EDIT, PAUSE, PLAY } from "../ui/icons.ts";
import { Segmented } from "../ui/segmented.tsx";
import { TeamMark } from "../ui/team_mark.tsx";
import { useNear } from "../ui/use_near.ts";

const VIEWS: Record<BattleGameId, BoardView<unknown>> = {
  autowar: autowarBoard as BoardView<unknown>,
  snakes: snakesBoard as BoardView<unknown>,
};

const PAUSE_BETWEEN_ROUNDS = 3000;

/** The home page's live battle: round after round, for as long as it is in view. */
export function Showcase({ shows }: { shows: Record<BattleGameId, Show> }): VNode {
  const site = useSite();
  const t = useStrings(showcaseStrings);
  const words = useStrings(arenaStrings);
  const root = useRef<HTMLDivElement>(null);
  const [arena] = useState(() => new Arena<GameTypes>());
  const [{ game, seed }, setRound] = useState({ game: "autowar" as BattleGameId, seed: 1 });
  const [paused, setPaused] = useState(false);
  const running = useNear(root) && !paused;

  const frame = arena.frame.value;
  const shown = frame?.scenario.game ?? game;
  const names = shows[shown].sides.map(({ name }) => name);
  const scenario = { ...shows[game].options, game, seed, programs: textsOf(shows[game]) };

  useEffect(() => setPaused(prefersReducedMotion()), []);
  useEffect(() => {
    arena.speed.value = shows[game].speed;
    arena.load(scenario, seed === 1 ? shows[game].opening : START);
  }, [game, seed]);
  useEffect(() => {
    if (!running) return arena.pause();
    if (!frame?.ending) return arena.play();
    const timer = setTimeout(() => setRound({ game, seed: seed + 1 }), PAUSE_BETWEEN_ROUNDS);
    return () => clearTimeout(timer);
  }, [running, game, frame?.ending]);

  const join = (): void => {
    openInWorkshop(site, {
      kind: "battle",
      scenario: frame?.scenario ?? scenario,
      names,
      moment: START,
      selected: null,
    });
  };

  return (
    <div ref={root} class="showcase panel">
      <div class="showcase-board">
        <ArenaBoard arena={arena} view={VIEWS[shown]} names={names} selected={null} />
        {frame?.ending && <p class="board-caption">{verdict(frame.standing, names, site.lang)}</p>}
      </div>
      <ul class="showcase-teams">
        {names.map((name, team) => (
          <li key={team}>
            <TeamMark team={team} />
            <span>{name}</span>
            <strong>{frame?.standing.sizes[team]}</strong>
          </li>
        ))}
      </ul>
      <div class="showcase-controls">
        <IconButton
          shape={paused ? PLAY : PAUSE}
          label={paused ? words.play : words.pause}
          onClick={() => setPaused(!paused)}
        />
        <Segmented
          label={t.game}
          hideLabel
          options={BATTLE_GAME_IDS.map((value) => ({ value, label: t.games[value] }))}
          value={game}
          onChange={(game) => setRound({ game, seed: 1 })}
        />
        <button type="button" class="button quiet" onClick={join}>
          <Icon shape={EDIT} />
          {t.join}
        </button>
      </div>
    </div>
  );
}

function textsOf({ sides }: Show): string[] {
  return sides.map(({ text }) => text);
}
