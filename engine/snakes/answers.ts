import { SliceMeter } from "../contest/effort.ts";
import {
  type Answers,
  type Battle,
  type History,
  isBefore,
  type Moment,
  momentOf,
  START,
} from "../contest/game.ts";
import { unwrap } from "../diagnostic.ts";
import type { Job } from "../job.ts";
import type { SnakesBattle } from "./battle.ts";
import type { Card } from "./card.ts";
import { cardFromSurroundings, explainMove, type Situation } from "./explain.ts";
import { type Direction, directionBetween } from "./geometry.ts";
import { parseSnake } from "./parse.ts";
import { surroundingsOf } from "./position.ts";
import {
  type Explanation,
  FIELD_SIZE,
  type Firings,
  type MoveQuery,
  type Position,
  type SnakesBreakpoint,
  type SnakesQuestions,
  type SnakesStep,
  type SnakesTypes,
} from "./types.ts";

type SnakesHistory = History<SnakesTypes>;

/** The moment before a snake's move. */
interface Turn {
  moment: Moment;
  position: Position;
  made: Direction | null;
}

export const answers: Answers<SnakesTypes> = { why, firings, firstFiring, surroundings };

export function stopsAt(breakpoint: SnakesBreakpoint, step: SnakesStep): "before" | "after" | null {
  if (breakpoint.kind === "card") {
    const fired = step.direction !== null && step.card === breakpoint.card;
    return fired && step.actor === breakpoint.snake ? "before" : null;
  }
  const involved = [null, step.actor, step.bitten].includes(breakpoint.snake);
  return step.bitten !== null && involved ? "after" : null;
}

function* why(ask: MoveQuery, history: SnakesHistory): Job<Explanation | null> {
  const turn = yield* findTurn(ask, history);
  if (!turn) return null;
  const { snake } = ask;
  const reasoning = explainMove(cardsOf(snake, history), situationAt(turn, snake, history));
  return { snake, moment: turn.moment, position: turn.position, ...reasoning };
}

function* firings({ snake }: { snake: number }, history: SnakesHistory): Job<Firings> {
  const battle = (yield* history.at(history.now)) as SnakesBattle;
  if (snake >= history.scenario.programs.length) return { cards: [], random: 0, blocked: 0 };
  return battle.firings(snake, cardsOf(snake, history).length);
}

function* firstFiring(
  { snake, card, until }: SnakesQuestions["firstFiring"]["ask"],
  history: SnakesHistory,
): Job<Moment | null> {
  const battle = yield* history.at(START);
  const meter = new SliceMeter(battle);
  while (!isBefore(until, battle)) {
    const moment = momentOf(battle);
    const step = battle.playStep();
    if (!step) break;
    if (stopsAt({ kind: "card", snake, card }, step)) return moment;
    if (meter.isDue()) yield battle.tick / (until.tick + 1);
  }
  return null;
}

function* surroundings(
  ask: MoveQuery & { direction?: Direction },
  history: SnakesHistory,
): Job<Card | null> {
  const turn = yield* findTurn(ask, history);
  if (!turn) return null;
  const situation = situationAt(turn, ask.snake, history);
  const { direction, candidates } = explainMove(cardsOf(ask.snake, history), situation);
  const heading = directionBetween(situation.body[1], situation.body[0])!;
  return cardFromSurroundings(situation, ask.direction ?? direction ?? candidates[0] ?? heading);
}

function cardsOf(snake: number, { scenario }: SnakesHistory): readonly Card[] {
  return unwrap(parseSnake(scenario.programs[snake])).cards;
}

function situationAt(turn: Turn, snake: number, { scenario }: SnakesHistory): Situation {
  const elementAt = surroundingsOf(turn.position, scenario.size ?? FIELD_SIZE, snake);
  return { body: turn.position[snake], elementAt, choice: scenario.choice, made: turn.made };
}

function* findTurn({ snake, move }: MoveQuery, history: SnakesHistory): Job<Turn | null> {
  const { now } = history;
  // A living snake has a turn in every tick, so its last one is in this tick or the one before.
  const from = move === "last" ? { tick: Math.max(0, now.tick - 1), step: 0 } : now;
  const battle = yield* history.at(from);
  if (!battle.isAlive(snake)) return null;
  if (move === "now") return { moment: now, position: battle.result().snakes, made: null };
  if (move === "next") return playToTurn(battle, snake);

  let last: Turn | null = null;
  for (;;) {
    const turn = playToTurn(battle, snake);
    if (!turn || !isBefore(turn.moment, now)) return last;
    last = turn;
  }
}

/** Plays through the snake's next turn. Null if it dies or the round ends first. */
function playToTurn(battle: Battle<SnakesTypes>, snake: number): Turn | null {
  while (battle.isAlive(snake)) {
    const moment = momentOf(battle);
    const position = battle.result().snakes;
    const step = battle.playStep();
    if (!step) break;
    if (step.actor === snake) return { moment, position, made: step.direction };
  }
  return null;
}
