import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Show } from "../../content/showcase.ts";
import { type GameTypes, START } from "../../engine/contest/game.ts";
import { BATTLE_GAME_IDS, type BattleGameId } from "../../engine/descriptors.ts";
import { Arena } from "../../platform/arena/arena.ts";
import { ArenaBoard } from "../../platform/arena/arena_board.tsx";
import type { BoardView } from "../../platform/arena/board_view.ts";
import type { Opening } from "../../platform/arena/opening.ts";
import { arenaStrings, verdict } from "../../platform/arena/strings.ts";
import type { Bilingual } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { EDIT, PAUSE, PLAY } from "../../platform/ui/icons.ts";
import { Segmented } from "../../platform/ui/segmented.tsx";
import { TeamMark } from "../../platform/ui/team_mark.tsx";
import { useNear } from "../../platform/ui/use_lazy.ts";
import { prefersReducedMotion } from "../../platform/visibility.ts";

const en = {
  game: "The game on show",
  join: "Change a bot",
};

const ru: typeof en = {
  game: "Какую игру показывать",
  join: "Изменить",
};

const showcaseStrings: Bilingual<typeof en> = { en, ru };

interface ShowcaseProps {
  shows: Record<BattleGameId, Show>;
  boards: Record<BattleGameId, BoardView<never>>;
  /** Of the first game's first round. */
  opening: Opening;
}

const [FIRST_GAME] = BATTLE_GAME_IDS;
const PAUSE_BETWEEN_ROUNDS = 3000;

/** The home page's live battle: round after round, for as long as it is in view. */
export function Showcase({ shows, boards, opening }: ShowcaseProps): VNode {
  const site = useSite();
  const t = useStrings(showcaseStrings);
  const words = useStrings(arenaStrings);
  const root = useRef<HTMLDivElement>(null);
  const [arena] = useState(() => new Arena<GameTypes & { picture: never }>());
  const [{ game, seed }, setRound] = useState({ game: FIRST_GAME, seed: 1 });
  const [paused, setPaused] = useState(false);
  const running = useNear(root) && !paused;

  const frame = arena.frame.value;
  const shown = frame?.scenario.game ?? FIRST_GAME;
  const { names } = shows[shown];

  useEffect(() => setPaused(prefersReducedMotion()), []);
  // A plain effect would wait for a paint before the first frame is asked for.
  useLayoutEffect(() => {
    arena.speed.value = shows[game].speed;
    arena.load({ ...shows[game].scenario, seed }, seed === 1 ? shows[game].from : START);
  }, [game, seed]);
  useEffect(() => {
    if (!running) return arena.pause();
    if (!frame?.ending) return arena.play();
    const timer = setTimeout(() => setRound({ game, seed: seed + 1 }), PAUSE_BETWEEN_ROUNDS);
    return () => clearTimeout(timer);
  }, [running, game, frame?.ending]);

  return (
    <div ref={root} class="showcase panel">
      <div class="showcase-board">
        <ArenaBoard
          arena={arena}
          view={boards[shown]}
          names={names}
          opening={opening}
          selected={null}
        />
        {frame?.ending && <p class="board-caption">{verdict(frame.standing, names, site.lang)}</p>}
      </div>
      <ul class="showcase-teams">
        {names.map((name, team) => (
          <li key={team}>
            <TeamMark team={team} />
            <span translate={false}>{name}</span>
            <strong>{(frame ?? opening).standing.sizes[team]}</strong>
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
          options={BATTLE_GAME_IDS.map((value) => ({ value, label: shows[value].label }))}
          value={game}
          onChange={(game) => setRound({ game, seed: 1 })}
        />
        <a class="button quiet" href={pageUrl(site, `/${game}`)}>
          <Icon shape={EDIT} />
          {t.join}
        </a>
      </div>
    </div>
  );
}
