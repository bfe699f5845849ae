import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Diagnostic, Parsed } from "../../../engine/diagnostic.ts";
import { cardWarnings } from "../../../engine/snakes/analysis.ts";
import {
  BLANK_SNAKE,
  type Card,
  MAX_CARDS,
  type Passport,
  type Snake,
} from "../../../engine/snakes/card.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { type Gesture, UndoHistory } from "../../../platform/undo.ts";
import { withLock } from "../locks.ts";
import { moved } from "./card_edits.ts";

interface Version {
  text: string;
  /**
   * The last successful parse of the text. It keeps the spaces that printing trims while one types.
   */
  snake: Snake;
  chosen: number;
}

const UNDO_DEPTH = 200;

/** A snake being edited: its cards and its text, kept in step, with one history for both. */
export class SnakeDocument {
  readonly #present = signal<Version>(opened(""));
  readonly #history = new UndoHistory<Version>(UNDO_DEPTH);
  readonly #openings = signal(0);

  readonly text: ReadonlySignal<string> = computed(() => this.#present.value.text);
  readonly snake: ReadonlySignal<Snake> = computed(() => this.#present.value.snake);
  readonly parsed: ReadonlySignal<Parsed<Snake>> = computed(() =>
    snakesSyntax.parse(this.text.value)
  );
  readonly warnings: ReadonlySignal<Diagnostic[]> = computed(() => cardWarnings(this.snake.value));
  /** The index of the chosen card. It is -1 for a snake with none. */
  readonly chosen: ReadonlySignal<number> = computed(() =>
    Math.min(Math.max(this.#present.value.chosen, 0), this.snake.value.cards.length - 1)
  );
  readonly canUndo: ReadonlySignal<boolean> = this.#history.canUndo;
  readonly canRedo: ReadonlySignal<boolean> = this.#history.canRedo;
  /** Changes whenever the text editor's own history must start again. */
  readonly openings: ReadonlySignal<number> = this.#openings;

  constructor(text: string, public onChange: (text: string) => void) {
    this.#present.value = opened(text);
  }

  /** Takes a text from outside. A different one is another snake, which undo must not overwrite. */
  follow(text: string): void {
    if (text === this.text.peek()) return;
    batch(() => {
      this.#present.value = opened(text);
      this.forgetHistory();
    });
  }

  forgetHistory(): void {
    this.#history.clear();
    this.#openings.value = this.#openings.peek() + 1;
  }

  choose(chosen: number): void {
    if (chosen === this.chosen.peek()) return;
    this.#history.gesture = undefined;
    this.#present.value = { ...this.#present.peek(), chosen };
  }

  /** Bad text leaves the cards as they were. */
  type(text: string): void {
    const present = this.#present.peek();
    const parsed = snakesSyntax.parse(text);
    const snake = parsed.ok ? parsed.value : present.snake;
    // A lock typed by accident hides the text, so it gets a step of its own to undo.
    this.#commit({ ...present, text, snake }, `text ${snake.lock}`);
  }

  /** Replaces text that has an error with the cards that are shown. */
  restoreText(): void {
    this.editPassport({});
  }

  editPassport(changes: Partial<Passport>, gesture?: Gesture): void {
    this.#edit({ ...this.snake.peek(), ...changes }, this.chosen.peek(), gesture);
  }

  /** Sets or removes the password. Undo leaves that alone, since nothing would show it changing. */
  setLock(lock: string): void {
    const present = this.#present.peek();
    const snake = { ...present.snake, lock };
    batch(() => {
      this.#history.rewrite((version) => ({
        ...version,
        text: withLock(version.text, lock),
        snake: { ...version.snake, lock },
      }));
      this.#openings.value = this.#openings.peek() + 1;
      this.#show({ ...present, text: snakesSyntax.print(snake), snake });
    });
  }

  editCard(card: Card, gesture?: Gesture): void {
    const chosen = this.chosen.peek();
    this.#editCards(this.snake.peek().cards.with(chosen, card), chosen, gesture);
  }

  /** Does nothing to a snake that has all its cards. */
  insertCard(card: Card, index: number): void {
    const { cards } = this.snake.peek();
    if (cards.length < MAX_CARDS) this.#editCards(cards.toSpliced(index, 0, card), index);
  }

  moveCard(to: number, gesture?: Gesture): void {
    const { cards } = this.snake.peek();
    if (to in cards) this.#editCards(moved(cards, this.chosen.peek(), to), to, gesture);
  }

  removeCard(): void {
    const chosen = this.chosen.peek();
    this.#editCards(this.snake.peek().cards.toSpliced(chosen, 1), chosen);
  }

  undo(): void {
    batch(() => this.#show(this.#history.undo(this.#present.peek())));
  }

  redo(): void {
    batch(() => this.#show(this.#history.redo(this.#present.peek())));
  }

  #editCards(cards: readonly Card[], chosen: number, gesture?: Gesture): void {
    this.#edit({ ...this.snake.peek(), cards }, chosen, gesture);
  }

  #edit(snake: Snake, chosen: number, gesture?: Gesture): void {
    this.#commit({ text: snakesSyntax.print(snake), snake, chosen }, gesture);
  }

  #commit(version: Version, gesture?: Gesture): void {
    const present = this.#present.peek();
    if (version.text === present.text) {
      this.#present.value = version;
      return;
    }
    batch(() => {
      this.#history.record(present, gesture);
      this.#show(version);
    });
    // An edit that `onChange` causes, such as renaming a first copy, does not end the gesture.
    this.#history.gesture = gesture;
  }

  #show(version: Version | undefined): void {
    if (!version) return;
    this.#present.value = version;
    this.onChange(version.text);
  }
}

function opened(text: string): Version {
  const parsed = snakesSyntax.parse(text);
  return { text, snake: parsed.ok ? parsed.value : BLANK_SNAKE, chosen: 0 };
}

/** One document for the component's life, which follows `text` and reports its own edits. */
export function useSnakeDocument(text: string, onChange: (text: string) => void): SnakeDocument {
  const doc = useMemo(() => new SnakeDocument(text, onChange), []);
  doc.onChange = onChange;
  useLayoutEffect(() => doc.follow(text), [text]);
  return doc;
}
