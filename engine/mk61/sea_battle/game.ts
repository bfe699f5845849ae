import type { Random } from "../../random.ts";
import { ALL_SQUARES, type Answer, type Entry, readAnswer, SQUARES } from "./protocol.ts";

/** What was typed, and the display when the program stopped. Null if it had to be stopped. */
export interface Exchange {
  entry: Entry;
  display: string | null;
}

export interface Shot {
  by: "player" | "calculator";
  square: number;
  hit: boolean;
}

/** One exchange with its meaning. */
export interface SeaBattleMove extends Exchange {
  shots: Shot[];
}

export type Ending =
  | "player-wins"
  | "calculator-wins"
  /** The published program has hidden its last ship on square 100, where no shot may go. */
  | "ship-off-board"
  /** The program never stopped, or showed something that makes no sense here. */
  | "broken";

export interface Game {
  moves: SeaBattleMove[];
  playerLeft: number;
  calculatorLeft: number;
  /** What must be typed next without asking the player, if anything. */
  forced: Entry | null;
  ending: Ending | null;
}

/** The state of a game on the boards, where the player's ships are `fleet`. */
export function replay(fleet: readonly number[], exchanges: readonly Exchange[]): Game {
  const ships = fleet.length;
  const game: Game = {
    moves: [],
    playerLeft: ships,
    calculatorLeft: ships,
    forced: { kind: "start", ships },
    ending: null,
  };
  const afloat = new Set(fleet);
  for (const exchange of exchanges) play(game, afloat, exchange);
  return game;
}

export function shotsBy(game: Game, by: Shot["by"]): Shot[] {
  return game.moves.flatMap((move) => move.shots).filter((shot) => shot.by === by);
}

export function mayFireAt(game: Game, square: number): boolean {
  if (game.forced || game.ending) return false;
  return !shotsBy(game, "player").some((shot) => shot.square === square);
}

function play(game: Game, afloat: Set<number>, { entry, display }: Exchange): void {
  const answer: Answer = display === null ? { kind: "other" } : readAnswer(display);
  const shots: Shot[] = [];
  game.moves.push({ entry, display, shots });
  game.forced = null;
  if (!fits(game, entry, answer)) return void (game.ending = "broken");

  if (entry.kind === "fire") {
    const hit = answer.kind !== "shot";
    shots.push({ by: "player", square: entry.square, hit });
    if (hit) game.calculatorLeft--;
  }
  if (answer.kind === "shot") {
    const hit = afloat.delete(answer.square);
    shots.push({ by: "calculator", square: answer.square, hit });
    game.playerLeft = afloat.size;
    if (hit) game.forced = { kind: "admit" };
  }
  if (answer.kind === "player-wins" || answer.kind === "calculator-wins") game.ending = answer.kind;
  else if (entry.kind === "fire" && shotsBy(game, "player").length === SQUARES) {
    game.forced = null;
    game.ending = "ship-off-board";
  }
}

/** Whether the protocol allows this answer at this point. */
function fits({ playerLeft, calculatorLeft }: Game, entry: Entry, answer: Answer): boolean {
  if (playerLeft === 0) return answer.kind === "calculator-wins";
  if (answer.kind === "shot") return true;
  if (entry.kind !== "fire") return false;
  const left = answer.kind === "hit" ? answer.left : answer.kind === "player-wins" ? 0 : NaN;
  return left === calculatorLeft - 1;
}

/** The fleet cut down or filled up at random to this many ships. The rest stay where they are. */
export function resizeFleet(fleet: readonly number[], ships: number, random: Random): number[] {
  const free = ALL_SQUARES.filter((square) => !fleet.includes(square));
  random.shuffle(free);
  return [...fleet, ...free].slice(0, ships);
}
