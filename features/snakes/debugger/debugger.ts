import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isBefore, type Moment } from "../../../engine/contest/game.ts";
import { type Card, MAX_CARDS } from "../../../engine/snakes/card.ts";
import type {
  Direction,
  Explanation,
  MoveQuery,
  SnakesBreakpoint,
  SnakesTypes,
} from "../../../engine/snakes/types.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { moveBreakpointsWithEdits } from "../../../platform/breakpoints.ts";
import { ToggleSet } from "../../../platform/toggle.ts";
import type { Workshop } from "../../workshop/workshop.ts";
import type { SnakeDocument } from "../editor/snake_document.ts";
import { isStillLocked } from "../locks.ts";
import { cardBreakpoints } from "./breakpoints.ts";
import { directionsOf } from "./move_description.ts";
import { type CardPick, type PlacedCard, placedCard, visibleCards } from "./placed_card.ts";

/** The ids of the snake workshop's tabs. They are stored, so they must not change. */
export const TABS = { cards: "cards", why: "why", sandbox: "sandbox" } as const;

export const ANY_BITE: SnakesBreakpoint = { kind: "bite", snake: null };

export interface MadeCard {
  index: number;
  /** Where the battle went, if the card first decides another move than the one it was made of. */
  movedTo: Moment | null;
}

/** "Why did it move?": the snake and the move that are asked about, and the card that is shown. */
export class Debugger {
  readonly tense: Signal<"last" | "next"> = signal("last");
  /** The engine's answer. Undefined while there is no question, or no answer yet. */
  readonly answer: Signal<Explanation | null | undefined> = signal(undefined);
  readonly picked: Signal<CardPick | null> = signal(null);
  /** Counts the requests to edit a card. The editor takes the focus at each. */
  readonly editRequests: Signal<number> = signal(0);

  /** With nothing selected, it is the visitor's own snake. */
  readonly selectedSnake: ReadonlySignal<number> = computed(() => {
    const selected = this.workshop.arena.selected.value ?? 0;
    return selected < this.workshop.teams.value.length ? selected : 0;
  });
  /** The selected snake's text in the battle, which may be a little behind the editor. */
  readonly program: ReadonlySignal<string> = computed(() =>
    this.workshop.arena.frame.value?.scenario.programs[this.selectedSnake.value] ?? ""
  );
  readonly isLocked: ReadonlySignal<boolean> = computed(() => isStillLocked(this.program.value));
  readonly cards: ReadonlySignal<readonly Card[]> = computed(() =>
    visibleCards(this.program.value)
  );
  readonly isAtStart: ReadonlySignal<boolean> = computed(() => {
    const moment = this.workshop.arena.frame.value?.moment;
    return moment?.tick === 0 && moment.step === 0;
  });
  readonly move: ReadonlySignal<MoveQuery["move"]> = computed(() => {
    if (this.workshop.tab.value === TABS.sandbox) return "now";
    return this.isAtStart.value ? "next" : this.tense.value;
  });
  readonly ask: ReadonlySignal<MoveQuery | null> = computed(() => {
    const { tab, arena } = this.workshop;
    const isOpen = tab.value === TABS.why || tab.value === TABS.sandbox;
    return isOpen && !arena.playing.value
      ? { snake: this.selectedSnake.value, move: this.move.value }
      : null;
  });
  /** Of a locked snake's move it keeps only what anyone can see on the field. */
  readonly explanation: ReadonlySignal<Explanation | null | undefined> = computed(() => {
    const why = this.answer.value;
    if (!why || !this.isLocked.value) return why;
    return { ...why, card: null, verdicts: [], candidates: directionsOf(why) };
  });
  /** The explanation, unless the round's result covers the field. */
  readonly onField: ReadonlySignal<Explanation | null> = computed(() =>
    this.workshop.arena.frame.value?.ending ? null : this.explanation.value ?? null
  );
  readonly placed: ReadonlySignal<PlacedCard | null> = computed(() =>
    placedCard(this.explanation.value, this.cards.value, this.picked.value)
  );

  readonly breakpoints: ToggleSet<SnakesBreakpoint>;

  #isMakingCard = false;

  constructor(readonly workshop: Workshop<SnakesTypes>, readonly doc: SnakeDocument) {
    this.breakpoints = new ToggleSet(workshop.arena.breakpoints);
    moveBreakpointsWithEdits(workshop.arena, cardBreakpoints);
  }

  /** Pauses, and explains this snake's move. */
  explain(snake: number = this.selectedSnake.peek()): void {
    batch(() => {
      this.workshop.arena.pause();
      this.workshop.tab.value = TABS.why;
      this.select(snake);
    });
  }

  select(snake: number): void {
    if (snake < this.workshop.teams.peek().length) this.workshop.arena.selected.value = snake;
  }

  stepBack(): Promise<void> {
    return this.workshop.arena.step(-1, this.selectedSnake.peek());
  }

  /**
   * Back to the last time that the selected snake moved at all, however long it has stood since.
   */
  toLastMove(): Promise<void> {
    const snake = this.selectedSnake.peek();
    const deciders = [null, ...Array(MAX_CARDS).keys()];
    return this.workshop.arena.runToBreakpoint(
      -1,
      deciders.map((card) => ({ kind: "card", snake, card })),
    );
  }

  stepForward(): Promise<void> {
    return this.workshop.arena.step(1, this.selectedSnake.peek());
  }

  /** To the next breakpoint or, with none set, the next bite. False if there was none. */
  async run(direction: 1 | -1): Promise<boolean> {
    const { arena } = this.workshop;
    const breakpoints = arena.breakpoints.peek();
    await arena.runToBreakpoint(direction, breakpoints.length > 0 ? breakpoints : [ANY_BITE]);
    return Boolean(arena.frame.peek()?.hit);
  }

  /** Explains the visitor's snake as it is first bitten after a moment. False if it never is. */
  async findSetback(after: Moment): Promise<boolean> {
    const { arena } = this.workshop;
    let hit;
    await arena.seek(after);
    do {
      const before = arena.frame.peek();
      await arena.runToBreakpoint(1, [{ kind: "bite", snake: 0 }]);
      hit = arena.frame.peek() === before ? null : arena.frame.peek()?.hit;
    } while (hit && hit.step.bitten !== 0);
    this.explain(0);
    return Boolean(hit);
  }

  /** Explains a snake that a link or a key has picked, until the returned function is called. */
  followSelection(): () => void {
    const { arena, ready, tab } = this.workshop;
    return arena.selected.subscribe((snake) => {
      if (snake !== null && ready.peek() && tab.peek() !== TABS.sandbox) tab.value = TABS.why;
    });
  }

  /** Explains the move that set off a breakpoint, until the returned function is called. */
  followBreakpoints(): () => void {
    return this.workshop.arena.frame.subscribe((frame) => {
      if (!frame?.hit) return;
      const { breakpoint, step } = frame.hit;
      this.tense.value = breakpoint.kind === "card" ? "next" : "last";
      this.explain(step.actor);
    });
  }

  /** Why the visitor's snake cannot take a new card, if it cannot. */
  get cannotAddCard(): "locked" | "broken" | "full" | null {
    if (isStillLocked(this.doc.text.value)) return "locked";
    if (!this.doc.parsed.value.ok) return "broken";
    return this.doc.snake.value.cards.length < MAX_CARDS ? null : "full";
  }

  /**
   * Gives the visitor's snake a card of what the selected snake sees, ahead of the card that
   * decided, and opens it in the editor. A second press meanwhile does nothing.
   */
  async makeCard(direction: Direction, note: string): Promise<MadeCard | null> {
    const [ask, why] = [this.ask.peek(), this.explanation.peek()];
    if (!ask || !why || this.#isMakingCard) return null;
    this.#isMakingCard = true;
    try {
      const card = await this.workshop.arena.ask("surroundings", { ...ask, direction });
      if (!card || this.cannotAddCard) return null;
      const index = why.snake === 0 ? why.card ?? this.doc.snake.peek().cards.length : 0;
      this.doc.insertCard({ ...card, note }, index);
      this.edit(index);
      return { index, movedTo: await this.#showFirstFiring(index, why) };
    } finally {
      this.#isMakingCard = false;
    }
  }

  /**
   * A new card changes the battle from the first move that it decides, and the position that it was
   * made of may never come. So the replay stops before that move, which is returned if it is another.
   */
  async #showFirstFiring(card: number, source: Explanation): Promise<Moment | null> {
    const { arena } = this.workshop;
    const shown = arena.frame.peek()!.moment;
    const until = isBefore(shown, source.moment) ? source.moment : shown;
    this.workshop.open(shown, false);
    const first = await arena.ask("firstFiring", { snake: 0, card, until });
    if (!first) return null;
    const isElsewhere = source.snake !== 0 || isBefore(first, source.moment);
    // Selecting the visitor's snake would open its explanation over the editor.
    if (source.snake !== 0) arena.selected.value = null;
    this.tense.value = "next";
    if (isElsewhere || isBefore(first, shown)) await arena.seek(first);
    return isElsewhere ? first : null;
  }

  edit(index: number): void {
    this.doc.choose(index);
    this.workshop.tab.value = TABS.cards;
    this.editRequests.value++;
  }
}

/** Draws nothing: it keeps the debugger's explanation up to date for the field and the panels. */
export function ExplanationLoader({ debug }: { debug: Debugger }): null {
  const answer = useAnswer(debug.workshop.arena, "why", debug.ask.value);
  useLayoutEffect(() =>
    batch(() => {
      debug.answer.value = answer;
      debug.picked.value = null;
    }), [answer]);
  return null;
}
