import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type KeyName, LEGENDS } from "../../engine/mk61/keys.ts";
import {
  type Game,
  type SeaBattleMove,
  type Shot,
  shotsBy,
} from "../../engine/mk61/sea_battle/game.ts";
import { keysOf, MOST_SHIPS, readAnswer, SQUARES } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { DICE, TRASH } from "../../platform/ui/icons.ts";
import { NumberField } from "../../platform/ui/number_field.tsx";
import { startClick } from "../../platform/ui/run_click.ts";
import { WayBack } from "../../platform/ui/way_back.tsx";
import { Display } from "../mk61/display.tsx";
import { BoardGame, type BoardState } from "./board_game.ts";
import { ModeLayout } from "./mode_layout.tsx";
import { type Marks, marksOf, SeaBoard } from "./sea_board.tsx";
import { seaBattleStrings } from "./strings.ts";
import { useMaps } from "./use_maps.ts";

/** The reader plays on two boards, and the page presses the keys. */
export function BoardMode({ boards }: { boards: BoardGame }): VNode {
  const game = boards.game.value;
  return (
    <ModeLayout
      calculator={boards.calculator}
      program={boards.state.value.battle?.program}
      log={<MoveLog moves={game?.moves ?? []} />}
      wayBack={game && <EarlierGames boards={boards} />}
    >
      {game
        ? (
          <>
            <BattleStatus boards={boards} game={game} />
            <BattleBoards boards={boards} game={game} />
          </>
        )
        : <ShipPlacement boards={boards} />}
    </ModeLayout>
  );
}

function EarlierGames({ boards }: { boards: BoardGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const describe = ({ fleet, battle }: BoardState): string =>
    t.boardGame(
      fleet.length,
      battle!.exchanges.filter(({ entry }) => entry.kind === "fire").length,
    );
  return (
    <WayBack
      replaced={boards.kept}
      label={t.earlierGame}
      describe={describe}
      present={boards.state.value}
      onRestore={(state) => boards.resume(state)}
    />
  );
}

/** Before a battle: how many ships, and where. */
function ShipPlacement({ boards }: { boards: BoardGame }): VNode {
  const t = useStrings(seaBattleStrings);
  const { fleet } = boards.state.value;
  return (
    <>
      <div class="sea-lead sea-placing">
        <div class="sea-placing-controls" data-run-fields>
          <NumberField
            label={t.ships}
            value={fleet.length}
            min={1}
            max={MOST_SHIPS}
            onChange={(ships) => boards.resize(ships)}
          />
          <IconButton shape={DICE} label={t.scatter} onClick={() => boards.scatter()} />
          <IconButton shape={TRASH} label={t.clear} onClick={() => boards.place([])} />
          <button
            type="button"
            class="button primary"
            disabled={fleet.length === 0}
            onClick={startClick(() => boards.start())}
          >
            {t.start}
          </button>
        </div>
        <p class="muted">{t.placing}</p>
        <EarlierGames boards={boards} />
      </div>
      <div class="sea-boards" data-placing>
        <SeaBoard owner="enemy" title={t.enemyBoard} note={t.afloat(fleet.length)} marks={{}} />
        <SeaBoard
          owner="own"
          title={t.ownBoard}
          note={t.afloat(fleet.length)}
          marks={marksOf(fleet, "ship")}
          onPick={(square) => boards.toggleShip(square)}
        />
      </div>
    </>
  );
}

function BattleBoards({ boards, game }: { boards: BoardGame; game: Game }): VNode {
  const t = useStrings(seaBattleStrings);
  const { fleet, battle } = boards.state.value;
  const aim = battle?.aim ?? null;
  const [fired, suffered] = [shotsBy(game, "player"), shotsBy(game, "calculator")];
  const { registers } = boards.calculator.view.value;
  const hidden = useMaps(game.ending ? battle?.program : undefined, registers)?.afloat ?? [];
  const enemyMarks = {
    ...marksOf(hidden, "found"),
    ...marksOf(aim === null ? [] : [aim], "aim"),
    ...shotMarks(fired),
  };
  return (
    <div class="sea-boards">
      <SeaBoard
        owner="enemy"
        title={t.enemyBoard}
        note={t.afloat(game.calculatorLeft)}
        marks={enemyMarks}
        latest={fired.at(-1)?.square}
        onPick={(square) => boards.fire(square)}
        canPick={(square) => !game.ending && !game.forced && aim === null && !enemyMarks[square]}
      />
      <SeaBoard
        owner="own"
        title={t.ownBoard}
        note={t.afloat(game.playerLeft)}
        marks={{ ...marksOf(fleet, "ship"), ...shotMarks(suffered) }}
        latest={suffered.at(-1)?.square}
      />
    </div>
  );
}

function shotMarks(shots: Shot[]): Marks {
  return Object.fromEntries(shots.map(({ square, hit }) => [square, hit ? "hit" : "miss"]));
}

type Strings = typeof seaBattleStrings.en;

/** What has just happened and what to do next, under the display that says so. */
function BattleStatus({ boards, game }: { boards: BoardGame; game: Game }): VNode {
  const t = useStrings(seaBattleStrings);
  const { display, status } = boards.calculator.view.value;
  const { ending } = game;
  const isWaiting = game.forced !== null || boards.state.value.battle?.aim !== null;
  const turn = game.moves.slice(Math.max(0, game.moves.findLastIndex(isPlayersShot)));
  const hasHit = turn.at(-1)?.shots.at(-1)?.by === "player";
  const prompt = isWaiting ? t.thinking : hasHit ? t.again : t.yourTurn;
  const tone = ending === "calculator-wins" ? "danger" : ending === "broken" ? "warning" : "good";
  // On a small screen the board has pushed this out of sight.
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => void (ending && root.current!.scrollIntoView({ block: "nearest" })), [ending]);
  return (
    <div ref={root} class="sea-lead sea-status" data-tone={ending ? tone : undefined}>
      <div class="sea-readout">
        <Display text={display} busy={status === "running"} />
        <KeySequence keys={boards.typed.value} />
      </div>
      <p role="status" aria-busy={!ending && isWaiting}>
        <strong>{ending ? t.endings[ending] : prompt}</strong>
        <span>{ending ? t.reasons[ending] : describeShots(t, turn)}</span>
      </p>
    </div>
  );
}

function isPlayersShot(move: SeaBattleMove): boolean {
  return move.entry.kind === "fire";
}

function describeShots(t: Strings, moves: SeaBattleMove[]): string {
  const shots = moves.flatMap((move) => move.shots);
  const own = shots.find((shot) => shot.by === "player");
  const its = shots.filter((shot) => shot.by === "calculator");
  const sunk = its.filter((shot) => shot.hit).map((shot) => shot.square);
  const miss = its.find((shot) => !shot.hit)?.square;
  return [
    own && (own.hit ? t.youHit : t.youMissed)(own.square),
    sunk.length > 0 && t.itHit(sunk),
    miss !== undefined && (miss < SQUARES ? t.itMissed : t.answers.shot)(miss),
  ].filter(Boolean).join(" ");
}

/** Every exchange, the latest first: the keys, the display, and what they mean. */
function MoveLog({ moves }: { moves: SeaBattleMove[] }): VNode {
  const t = useStrings(seaBattleStrings);
  if (moves.length === 0) return <p class="muted">{t.noMoves}</p>;
  return (
    <ol class="sea-log" reversed tabIndex={0} aria-label={t.tabs.log}>
      {moves.map((move, index) => <LoggedMove key={index} move={move} />).reverse()}
    </ol>
  );
}

function LoggedMove({ move }: { move: SeaBattleMove }): VNode {
  const t = useStrings(seaBattleStrings);
  const { entry, display } = move;
  const answer = readAnswer(display ?? "");
  const asked = entry.kind === "start"
    ? t.entries.start(entry.ships)
    : entry.kind === "admit" && t.entries.admit;
  const answered = answer.kind === "shot"
    ? ""
    : answer.kind === "hit"
    ? t.answers.hit(answer.left)
    : t.answers[answer.kind];
  return (
    <li>
      <KeySequence keys={keysOf(entry)} />
      <samp>{display?.trim() ?? "…"}</samp>
      <span>{[asked, describeShots(t, [move]), answered].filter(Boolean).join(" ")}</span>
    </li>
  );
}

/** A row of small keys, in the order they were pressed. */
function KeySequence({ keys }: { keys: readonly KeyName[] }): VNode {
  return (
    <span class="sea-tape">
      {keys.map((key, index) => <kbd key={index}>{LEGENDS[key].face}</kbd>)}
    </span>
  );
}
