import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { checksum } from "../../../engine/checksum.ts";
import { behaviourOf } from "../../../engine/contest/entrant.ts";
import type { GameTypes, Syntax } from "../../../engine/contest/game.ts";
import { type Margins, MarginTally } from "../../../engine/contest/match/margins.ts";
import type { RoundOutcome } from "../../../engine/contest/rounds/batch.ts";
import { defaultConditions } from "../../../engine/contest/rounds/conditions.ts";
import { roundSeed } from "../../../engine/random.ts";
import type { Language } from "../../../platform/language.ts";
import { isNamedAfter } from "../../library/names.ts";
import type { Options } from "../setup.ts";
import type { Workshop } from "../workshop.ts";
import { compare, type Comparison, type Scores, scoresOf } from "./comparison.ts";
import { ScoreHistory, type Version } from "./history.ts";
import { type RoundPlayer, SCORE, workerPlayer } from "./rounds.ts";
import { type ScoreSummary, summarize } from "./summary.ts";

/** In milliseconds. */
export const DELAYS = {
  /** From a key to the first round. */
  typing: 100,
  /** Before the first unfinished figure. A quick score is done by then, and shows only its last. */
  firstFigure: 90,
  nextFigure: 250,
  /** A text that is left alone for this long is a version. Others were passed on the way to one. */
  version: 3000,
} as const;

/** In characters. Working out what a longer text does would hold up each key. */
const LONG_TEXT = 5000;

export interface ScoreResult {
  behaviour: string;
  rounds: readonly RoundOutcome[];
  scores: Scores;
  isDone: boolean;
  at: number;
}

/**
 * - `playing`: the result, if any, is unfinished or is that of the text before.
 * - `too-slow`: not one round ended within the effort that is spent unasked.
 * - `failed`: the battle cannot be played, as when an opponent has errors.
 */
export type ScoreState = "playing" | "done" | "alone" | "too-slow" | "failed";

/** Plays each good version of a workshop's bot against its opponents, always on the same seeds. */
export class LiveScore<T extends GameTypes = GameTypes> {
  readonly #history: ScoreHistory;
  readonly #state = signal<ScoreState>("playing");
  readonly #result = signal<ScoreResult | null>(null);
  /** The open program's id, or for a copy that has none, its document's. */
  readonly #bot = signal("");
  readonly #isTyping = signal(false);
  readonly #isUnlimited = signal(false);

  /** The player has asked for all the rounds of this version, however long they take. */
  readonly isUnlimited: ReadonlySignal<boolean> = this.#isUnlimited;
  readonly state: ReadonlySignal<ScoreState> = this.#state;
  /** It has at least one round. */
  readonly result: ReadonlySignal<ScoreResult | null> = this.#result;

  /**
   * The draft or, while that has errors, what is fighting on the board. A long draft is also taken
   * from the board, which waits for a pause in the typing.
   */
  readonly #text = computed(() => {
    const { isStale, playingBot, draft } = this.workshop;
    const isLong = draft.text.value.length > LONG_TEXT;
    const waits = isStale.value || (isLong && this.#isTyping.value);
    return waits ? playingBot.value.text : draft.text.value;
  });
  readonly #behaviour = computed(() => behaviourKey(this.#text.value, this.workshop.game.syntax));
  readonly #field = computed(() => {
    const { game, setup: { value: { opponents, options } } } = this.workshop;
    const settings = Object.entries({ ...defaultConditions(game.id), ...options, seed: 0 }).sort();
    const bots = opponents.map(({ text }) => behaviourKey(text, game.syntax));
    return checksum(JSON.stringify([bots, settings]));
  });

  /** The open bot's other versions against these opponents and settings, newest first. */
  readonly earlier: ReadonlySignal<Version[]> = computed(() => {
    const { isStale, playingBot, draft } = this.workshop;
    // A draft that was opened with errors has another bot standing in for it.
    if (isStale.value && !isNamedAfter(draft.name.value, playingBot.value.name)) return [];
    const shown = this.#result.value?.behaviour ?? this.#behaviour.value;
    return this.#history.of({ bot: this.#bot.value, field: this.#field.value })
      .filter(({ behaviour }) => behaviour !== shown);
  });
  readonly previous: ReadonlySignal<Version | undefined> = computed(() => this.earlier.value[0]);

  /** The finished result as a version. */
  readonly present: ReadonlySignal<Version | undefined> = computed(() => {
    if (!this.#result.value?.isDone) return undefined;
    const { behaviour, at, scores } = this.#result.value;
    const [bot, field, text] = [this.#bot.value, this.#field.value, this.#text.value];
    return { bot, field, behaviour, text, at, scores };
  });

  readonly comparison: ReadonlySignal<Comparison | undefined> = computed(() => {
    const [result, previous] = [this.#result.value, this.previous.value];
    return result?.isDone && previous ? compare(result.scores, previous.scores) : undefined;
  });

  readonly margins: ReadonlySignal<Margins | undefined> = computed(() => {
    const rounds = this.#result.value?.rounds ?? [];
    const tally = new MarginTally(rounds[0]?.sizes.length ?? 0);
    for (const round of rounds) tally.add(round);
    return tally.margins();
  });

  constructor(
    readonly workshop: Workshop<T>,
    private readonly player: RoundPlayer = workerPlayer(),
  ) {
    this.#history = new ScoreHistory(workshop.game.id);
  }

  /** Follows the workshop, which must be ready, until the result is called. */
  async start(): Promise<() => void> {
    await this.#history.load();
    const stops = [this.#followDraft(), this.#playChanges(), this.#keepVersions()];
    return () => {
      stops.forEach((stop) => stop());
      this.player.close();
    };
  }

  summary(lang: Language): ScoreSummary {
    return summarize(this, lang);
  }

  /** Lifts the limit on the effort, or puts it back. It also returns with the next change. */
  setUnlimited(isUnlimited: boolean): void {
    this.#isUnlimited.value = isUnlimited;
  }

  /** Plays one of the rounds on the board. */
  watch(round: number): void {
    this.workshop.configure({ seed: roundSeed(SCORE.seed, round) } as Partial<Options<T>>);
    this.workshop.attention.value = "board";
  }

  /** False while a password hides either text. */
  canGoBackTo({ text }: Version): boolean {
    const { game: { passwords }, draft } = this.workshop;
    return !passwords || ![text, draft.text.value].some(passwords.hides);
  }

  /** The text that this replaces stays among the versions, and in the program's revisions. */
  goBackTo(version: Version): void {
    const { game: { passwords }, draft } = this.workshop;
    if (!this.canGoBackTo(version)) return;
    this.#isTyping.value = false;
    draft.save();
    draft.edit(passwords?.carryOver(draft.text.peek(), version.text) ?? version.text);
    this.#isTyping.value = false;
  }

  /** Tells an edit from the opening of another bot. */
  #followDraft(): () => void {
    const { draft } = this.workshop;
    let before: { document: string; text: string } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = effect(() => {
      const now = { document: draft.documentId.value, text: draft.text.value };
      const bot = draft.saved.value?.id ?? now.document;
      const isSameBot = bot === this.#bot.peek() || now.document === before?.document;
      if (isSameBot && bot !== this.#bot.peek()) this.#history.changeId(this.#bot.peek(), bot);
      if (!isSameBot) this.#isTyping.value = false;
      else if (before && now.text !== before.text) {
        this.#isTyping.value = true;
        clearTimeout(timer);
        timer = setTimeout(() => this.#isTyping.value = false, DELAYS.version);
      }
      this.#bot.value = bot;
      before = now;
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }

  #playChanges(): () => void {
    const { setup } = this.workshop;
    let [playedBehaviour, playedField] = ["", ""];
    return effect(() => {
      const [behaviour, field] = [this.#behaviour.value, this.#field.value];
      const isAlone = setup.peek().opponents.length === 0;
      if (field !== playedField) this.#result.value = null;
      if (field !== playedField || behaviour !== playedBehaviour) this.#isUnlimited.value = false;
      [playedBehaviour, playedField] = [behaviour, field];
      const isUnlimited = this.#isUnlimited.value;
      const result = this.#result.peek();
      const isKnown = result?.isDone && result.behaviour === behaviour &&
        (!isUnlimited || result.rounds.length === SCORE.rounds);
      this.#state.value = isAlone ? "alone" : isKnown ? "done" : "playing";
      if (isAlone || isKnown) return;
      const run = new AbortController();
      const timer = setTimeout(() => this.#play(behaviour, run.signal), DELAYS.typing);
      return () => {
        clearTimeout(timer);
        run.abort();
      };
    });
  }

  async #play(behaviour: string, signal: AbortSignal): Promise<void> {
    const { game, setup } = this.workshop;
    const { opponents, options } = setup.peek();
    const programs = [this.#text.peek(), ...opponents.map(({ text }) => text)];
    const scenario = { ...options, game: game.id, programs, seed: SCORE.seed };
    const effort = this.#isUnlimited.peek() ? Infinity : SCORE.effort;
    const show = (state: ScoreState, result: ScoreResult | null): void =>
      batch(() => {
        this.#result.value = result;
        this.#state.value = state;
      });
    let showAt = performance.now() + DELAYS.firstFigure;
    try {
      await this.player.play(
        { scenario, rounds: SCORE.rounds, effort },
        signal,
        (rounds, isDone) => {
          if (rounds.length === 0) return isDone ? show("too-slow", null) : undefined;
          if (!isDone && performance.now() < showAt) return;
          showAt = performance.now() + DELAYS.nextFigure;
          const result = { behaviour, rounds: [...rounds], scores: scoresOf(rounds), isDone };
          show(isDone ? "done" : "playing", { ...result, at: Date.now() });
        },
      );
    } catch {
      // The board plays the same battle, and says what is wrong with it.
      if (!signal.aborted) show("failed", null);
    }
  }

  #keepVersions(): () => void {
    return effect(() => {
      const version = this.present.value;
      const isOfDraft = version?.behaviour === this.#behaviour.value &&
        !this.workshop.isStale.value;
      if (!isOfDraft) return;
      const isTyping = this.#isTyping.value;
      untracked(() => {
        if (!isTyping) this.#history.add(version);
        // A visitor who only watches stores nothing.
        if (this.previous.value) this.#history.save();
      });
    });
  }
}

function behaviourKey<Program>(text: string, syntax: Syntax<Program>): string {
  return checksum(behaviourOf(text, syntax));
}
