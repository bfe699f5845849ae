// What a snake loses, in one unit: cells of length in a round that it does not win.
import type { Ledger } from "../contest/coach/ledger.ts";
import { reviewRounds } from "../contest/coach/review.ts";
import type {
  Finding,
  Observer,
  Review,
  ReviewPlan,
  RoundScale,
  Sighting,
  Tally,
} from "../contest/coach/types.ts";
import type { Moment } from "../contest/game.ts";
import { sum } from "../contest/rounds/batch.ts";
import { unwrap } from "../diagnostic.ts";
import type { Job } from "../job.ts";
import type { SnakesBattle } from "./battle.ts";
import type { Card, Element } from "./card.ts";
import { type CompiledSnake, compileSnake } from "./compile.ts";
import { type Direction, DIRECTIONS, pointFrom } from "./geometry.ts";
import { Matcher, NO_CARD } from "./matcher.ts";
import { parseSnake } from "./parse.ts";
import { surroundingsOf } from "./position.ts";
import type { SnakeFault, SnakeProfile, SnakesScenario } from "./types.ts";

/** A cost below this share of all the snakes' cells is not mentioned. */
const SMALLEST_SHARE = 0.035;
/** Random moves of this share are mentioned whatever they cost. */
const NEARLY_ALWAYS = 0.9;
/** A snake that wins this share of its rounds may simply have had no need of a card. */
const EASY_WINS = 0.9;

const ENEMY: readonly Element[] = ["enemyHead", "enemyBody", "enemyTail"];
const UNFIRED: readonly SnakeFault[] = ["unmatched", "unreached"];
const TRAPS: readonly SnakeFault[] = ["wall", "tangle"];

export function reviewSnake(
  battle: SnakesBattle,
  scenario: SnakesScenario,
  plan: ReviewPlan,
): Job<Review<SnakeFault, SnakeProfile>> {
  return reviewRounds(battle, (ledger) => new SnakeObserver(battle, scenario, ledger), plan);
}

interface Move {
  card: number | null;
  sighting: Sighting;
}

/** A time in which the snake could not move. */
interface Trap {
  /** Null if an enemy shut it in, which no card for walls or coils would prevent. */
  kind: SnakeFault | null;
  /** The last move at which it had another way to go. */
  entry: Move;
  turns: number;
  /** What was left of a round that ended because nobody could move. */
  turnsAfterEnd: number;
  cells: number;
}

class SnakeObserver implements Observer<SnakeFault, SnakeProfile> {
  readonly #battle: SnakesBattle;
  readonly #ledger: Ledger<SnakeFault>;
  readonly #cards: readonly Card[];
  readonly #isAlone: boolean;
  readonly #startLength: number;
  readonly #smallestCost: number;
  readonly #matcher: Matcher;
  /** Each card as a snake of its own. */
  readonly #alone: CompiledSnake[];
  /** These three have a bit for each card. */
  readonly #hunters: number;
  #unfired: number;
  #matched = 0;
  /** For each hunting or unfired card, the directions that it would ask for now if it came first. */
  readonly #asks: number[];
  readonly #profile: SnakeProfile;

  #turns = 0;
  #lastMove: Move | null = null;
  #lastChoice: Move | null = null;
  #lastStray: Move | null = null;
  #passedBite: Move | null = null;
  #trap: Trap | null = null;

  constructor(battle: SnakesBattle, scenario: SnakesScenario, ledger: Ledger<SnakeFault>) {
    const snake = unwrap(parseSnake(scenario.programs[0]));
    this.#battle = battle;
    this.#ledger = ledger;
    this.#cards = snake.cards;
    this.#isAlone = scenario.programs.length === 1;
    this.#startLength = battle.sizeOf(0);
    this.#smallestCost = SMALLEST_SHARE * sum(battle.standing().sizes);
    this.#matcher = new Matcher(battle.field, scenario.choice);
    this.#alone = snake.cards.map((card) => compileSnake({ ...snake, cards: [card] }));
    const bitsOf = (holds: (card: Card) => boolean): number =>
      sum(snake.cards.map((card, index) => card.enabled && holds(card) ? 1 << index : 0));
    this.#hunters = bitsOf((card) => looksFor(card, ["enemyTail"]));
    this.#unfired = bitsOf((card) => !(this.#isAlone && looksFor(card, ENEMY)));
    this.#asks = snake.cards.map(() => 0);
    const none = (): SnakeProfile["random"] => ({ moves: 0, bites: 0 });
    this.#profile = {
      cards: snake.cards.map(none),
      random: none(),
      blocked: 0,
      bitten: 0,
      length: 0,
    };
  }

  beginRound(): void {
    this.#turns = 0;
    this.#lastMove = this.#lastChoice = this.#lastStray = null;
    this.#passedBite = this.#trap = null;
  }

  playStep(moment: Moment): void {
    const { field } = this.#battle;
    // Whose turn it is shows only afterwards, and by then the field has changed.
    const legal = this.#battle.isAlive(0) ? field.legalMoves(0) : 0;
    const couldBite = legal !== 0 && field.touchesEnemyTail(0);
    if (legal !== 0) this.#askCards(legal);
    const step = this.#battle.playStep();
    if (step?.bitten === 0) this.#watchBitten();
    if (step?.actor !== 0) return;

    this.#turns++;
    const move = { card: step.card, sighting: { moment, actor: 0 } };
    if (step.direction === null) this.#watchBlocked(move);
    else {
      this.#watchUnfired(move);
      this.#watchHunt(move, step.direction);
      this.#watchMove(move, step.bitten !== null, couldBite);
      const hadChoice = (legal & (legal - 1)) !== 0;
      if (hadChoice) this.#lastChoice = move;
    }
  }

  endRound(): RoundScale {
    const { winner, sizes } = this.#battle.standing();
    if (this.#trap && this.#battle.ending === "standstill") {
      this.#trap.turnsAfterEnd = this.#battle.tickLimit - this.#battle.tick;
    }
    this.#leaveTrap();
    this.#profile.length += sizes[0];
    return { cost: winner === 0 && !this.#isAlone ? 0 : 1, turns: 1 / (this.#turns || 1) };
  }

  select(findings: Finding<SnakeFault>[], { wins, rounds }: Tally): Finding<SnakeFault>[] {
    const { cards, random } = this.#profile;
    const worthMentioning = (found: Finding<SnakeFault>): Finding<SnakeFault> => (
      { ...found, cost: Math.max(found.cost, this.#smallestCost) }
    );
    const isAimless = !this.#isAlone &&
      random.moves >= NEARLY_ALWAYS * (random.moves + sum(cards.map(({ moves }) => moves)));
    const measured = findings.filter(({ kind }) => !UNFIRED.includes(kind))
      .map((found) => found.kind === "wandering" && isAimless ? worthMentioning(found) : found)
      .sort((a, b) => b.cost - a.cost);
    const unfired = findings.filter(({ kind }) => UNFIRED.includes(kind))
      .map((found) => this.#costUnfired(found, measured))
      .map((found) => wins < EASY_WINS * rounds ? worthMentioning(found) : found);
    // At an equal cost the cause goes before its effect.
    return [...unfired, ...measured].filter(({ cost }) => cost >= this.#smallestCost);
  }

  profile(): SnakeProfile {
    return structuredClone(this.#profile);
  }

  /** A card that never fires is charged with the costliest fault that it looks made to prevent. */
  #costUnfired(found: Finding<SnakeFault>, measured: Finding<SnakeFault>[]): Finding<SnakeFault> {
    const hunts = looksFor(this.#cards[found.part!], ENEMY);
    const fault = measured.find(({ kind }) => TRAPS.includes(kind) !== hunts);
    if (!fault) return found;
    const { example } = found.kind === "unmatched" ? fault : found;
    return { ...found, cost: fault.cost, example };
  }

  #askCards(legal: number): void {
    this.#alone.forEach((alone, card) => {
      if (!has(this.#hunters | this.#unfired, card)) return;
      const directions = this.#matcher.decide(0, alone, legal);
      this.#asks[card] = this.#matcher.card === NO_CARD ? 0 : directions;
    });
  }

  #watchUnfired({ card: fired, sighting }: Move): void {
    if (fired !== null && has(this.#unfired, fired)) {
      this.#unfired ^= 1 << fired;
      for (const kind of UNFIRED) this.#ledger.dismiss(kind, fired);
    }
    this.#asks.forEach((directions, card) => {
      if (!has(this.#unfired, card)) return;
      if (directions !== 0) {
        this.#matched |= 1 << card;
        this.#ledger.dismiss("unmatched", card);
        this.#ledger.charge("unreached", card, 0, 1, sighting);
      } else if (!this.#lastMove && !has(this.#matched, card)) {
        this.#ledger.charge("unmatched", card, 0, 0, sighting);
      }
    });
  }

  /** A card that sees no enemy may lead away from a tail that a later card has seen. */
  #watchHunt({ card, sighting }: Move, direction: Direction): void {
    if (card === null) return;
    const asked = this.#asks.find((directions, other) => directions && has(this.#hunters, other));
    if (!asked || has(asked, direction) || looksFor(this.#cards[card], ENEMY)) return;
    this.#ledger.charge("straying", card, this.#costOfTurns(1), 1, sighting);
    this.#lastStray = { card, sighting };
  }

  /** A whole round without hunting is taken to cost as much as a snake is long. */
  #costOfTurns(turns: number): number {
    return this.#startLength * turns / this.#battle.tickLimit;
  }

  #watchMove(move: Move, bit: boolean, couldBite: boolean): void {
    const counts = move.card === null ? this.#profile.random : this.#profile.cards[move.card];
    counts.moves++;
    counts.bites += +bit;
    this.#leaveTrap();
    if (move.card === null) this.#ledger.charge("wandering", null, 0, 1, move.sighting);
    // A bite that is only put off for a move is not lost.
    const passed = this.#passedBite;
    if (passed && !bit) this.#ledger.charge("passing", passed.card, 1, 1, passed.sighting);
    // A card that watches an enemy's head lets go on purpose.
    const isPassed = couldBite && !bit &&
      (move.card === null || !looksFor(this.#cards[move.card], ["enemyHead"]));
    this.#passedBite = isPassed ? move : null;
    this.#lastMove = move;
  }

  #watchBlocked(turn: Move): void {
    this.#profile.blocked++;
    this.#trap ??= {
      kind: this.#trapKind(),
      entry: this.#lastChoice ?? turn,
      turns: 0,
      turnsAfterEnd: 0,
      cells: 0,
    };
    this.#trap.turns++;
  }

  #watchBitten(): void {
    this.#profile.bitten++;
    const [move, stray] = [this.#lastMove, this.#lastStray];
    if (this.#trap) this.#trap.cells++;
    else if (move?.card === null) this.#ledger.charge("wandering", null, 1, 0, move.sighting);
    else if (stray && stray.card === move?.card) {
      this.#ledger.charge("straying", stray.card, 1, 0, stray.sighting);
    }
  }

  #trapKind(): Trap["kind"] {
    const { snakes } = this.#battle.result();
    const elementAt = surroundingsOf(snakes, this.#battle.field.size, 0);
    const around = DIRECTIONS.map((direction) => elementAt(pointFrom(snakes[0][0], direction)));
    if (around.some((element) => ENEMY.includes(element))) return null;
    return around.includes("wall") ? "wall" : "tangle";
  }

  #leaveTrap(): void {
    const trap = this.#trap;
    this.#trap = null;
    if (!trap?.kind) return;
    const cost = trap.cells + this.#costOfTurns(trap.turns + trap.turnsAfterEnd);
    this.#ledger.charge(trap.kind, trap.entry.card, cost, trap.turns, trap.entry.sighting);
  }
}

function looksFor({ cells }: Card, elements: readonly Element[]): boolean {
  return cells.some((cell) => cell !== null && !cell.negated && elements.includes(cell.element));
}

function has(bits: number, index: number): boolean {
  return (bits >> index & 1) === 1;
}
