import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { botIn } from "../../content/examples/example.ts";
import { type GameTypes, type Moment, START } from "../../engine/contest/game.ts";
import { defaultConditions } from "../../engine/contest/rounds/conditions.ts";
import { BATTLE_DESCRIPTORS } from "../../engine/descriptors.ts";
import type { Parsed } from "../../engine/diagnostic.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { Arena, type ShownFrame } from "../../platform/arena/arena.ts";
import {
  type ShownSummary,
  skipQuietOpening,
  watchBattleSummary,
} from "../../platform/arena/battle_summary.ts";
import type { BattleViews } from "../../platform/game_views.ts";
import type { Language } from "../../platform/language.ts";
import { Draft } from "../library/draft.ts";
import { findTwin } from "../library/library.ts";
import { isNamedAfter } from "../library/names.ts";
import type { Attention } from "./play_screen.tsx";
import type { Options, Setup } from "./setup.ts";
import { keepStart, offerWayBack } from "./way_back.tsx";

export const SCORE_TAB = "score";
export const SANDBOX_TAB = "sandbox";

/** Typing is given this long to go on before the battle is run again. */
const REPLAY_DELAY = 250;
/** In milliseconds. Figures that change faster cannot be read, and each change lays the page out. */
const READOUT_INTERVAL = 190;
const SEEDS = 100_000;

/** The state of a game's page: the draft is team 0, and every good change reaches the arena. */
export class Workshop<T extends GameTypes> {
  readonly arena: Arena<T> = new Arena();
  /** The player has asked for the whole chart of a long battle. */
  readonly wantsWholeChart: Signal<boolean> = signal(false);
  readonly summary: ReadonlySignal<ShownSummary | null> = watchBattleSummary(
    this.arena,
    this.wantsWholeChart,
  );
  /** The arena's frame, for figures and words. While the battle plays, it skips most frames. */
  readonly readout: ReadonlySignal<ShownFrame<T> | null> = slowedFrames(this.arena);
  readonly draft: Draft;
  /** A first visit's setup, which is not stored, so that it follows the page's language. */
  readonly firstSetup: Setup<T>;
  readonly setup: Signal<Setup<T>>;
  /** True once what was stored is back. */
  readonly ready: Signal<boolean> = signal(false);
  /** True once the first frames are on the board. What they do not need loads only then. */
  readonly hasBegun: Signal<boolean> = signal(false);
  /** The open tab's id. The empty one stands for the first tab, the editor. */
  readonly tab: Signal<string> = signal("");
  readonly attention: Signal<Attention> = signal("board");
  /** Whether the chart may show how the battle ends: it has been seen, or asked for. */
  readonly isRevealed: Signal<boolean> = signal(false);
  /** The draft as it last was without errors, which is what fights. */
  readonly playingBot: Signal<NamedText>;

  readonly parsed: ReadonlySignal<Parsed<T["program"]>> = computed(() =>
    this.game.syntax.parse(this.draft.text.value)
  );
  readonly isStale: ReadonlySignal<boolean> = computed(() => !this.parsed.value.ok);
  readonly options: ReadonlySignal<Options<T>> = computed(() => this.setup.value.options);
  readonly teams: ReadonlySignal<NamedText[]> = computed(() => [
    this.playingBot.value,
    ...this.setup.value.opponents,
  ]);
  /** Equal names get a number, so that a result says who won. */
  readonly names: ReadonlySignal<string[]> = computed(() =>
    this.teams.value.map(({ name }, team, teams) =>
      teams.slice(0, team).some((other) => other.name === name) ? `${name} (${team + 1})` : name
    )
  );
  /** The names of the battle on the board, which may not be the present one yet, or at all. */
  readonly shownNames: ReadonlySignal<string[]> = computed(() => {
    const { arrival, problems, frame } = this.arena;
    const isBehind = arrival.value !== null || problems.value.length > 0;
    return (isBehind && frame.value?.names) || this.names.value;
  });

  #replayTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly game: BattleViews<T["program"]>, lang: Language) {
    const { starter, opponents, speed } = game.firstVisit;
    const builtIn = (id: string): NamedText =>
      botIn(game.builtIns.find((bot) => bot.id === id)!, lang);
    const { game: _, ...conditions } = defaultConditions(game.id);
    const options = { ...conditions, seed: 1 } as unknown as Options<T>;
    this.draft = new Draft(game, builtIn(starter));
    this.playingBot = signal(builtIn(starter));
    this.firstSetup = { opponents: opponents.map(builtIn), options };
    this.setup = signal(this.firstSetup);
    this.arena.speed.value = speed;
    this.arena.frame.subscribe((frame) => frame?.ending && (this.isRevealed.value = true));
  }

  get hasDrawnStart(): boolean {
    return this.isDrawn(this.options.value);
  }

  isDrawn(options: Options<T>): boolean {
    const [field] = BATTLE_DESCRIPTORS[this.game.id].drawnStart;
    return options[field as keyof Options<T>] !== undefined;
  }

  /** The present options without a drawn start. */
  standardStart(): Options<T> {
    const { drawnStart } = BATTLE_DESCRIPTORS[this.game.id];
    const kept = Object.entries(this.options.peek()).filter(([field]) =>
      !drawnStart.includes(field)
    );
    return Object.fromEntries(kept) as Options<T>;
  }

  /** What the arena is given: unchecked, and without the defaults. */
  scenario(): Pick<T["scenario"], "game" | "programs"> {
    const programs = this.teams.peek().map(({ text }) => text);
    return { ...this.options.peek(), game: this.game.id, programs };
  }

  /** Changes options, then starts afresh, playing or paused, or replays to the moment shown. */
  configure(patch: Partial<Options<T>>, then: "play" | "pause" | "replay" = "play"): void {
    this.change({ options: { ...this.options.peek(), ...patch } }, then);
  }

  useStandardStart(): void {
    this.change({ options: this.standardStart() });
  }

  /** A drawn start is for a certain number of teams, so it goes when that changes. */
  setOpponents(opponents: NamedText[]): void {
    const { options, opponents: before } = this.setup.peek();
    const keepsStart = opponents.length === before.length;
    this.change({ opponents, options: keepsStart ? options : this.standardStart() });
  }

  /** Puts an opponent in the editor, and the editor's bot in its place. */
  editOpponent(team: number): void {
    const teams = this.teams.peek();
    this.setOpponents(teams.with(team, teams[0]).slice(1));
    this.openBot(teams[team]);
    this.tab.value = "";
    this.#playAfresh();
  }

  /** A bot that the library has opens as that record, so that an edit changes it and not a copy. */
  openBot(bot: Omit<Program, "game">): void {
    const own = findTwin({ game: this.game.id, ...bot });
    if (own) this.draft.open(own.id);
    else this.draft.openCopy(bot);
  }

  playAgain(): void {
    this.configure({ seed: Math.floor(Math.random() * SEEDS) } as Partial<Options<T>>);
  }

  playPastLimit(): void {
    const { tick } = this.arena.frame.peek()!.moment;
    const ticks = Math.min(LIMITS.ticks, tick + this.firstSetup.options.ticks);
    this.setup.value = { ...this.setup.peek(), options: { ...this.options.peek(), ticks } };
    this.open({ tick, step: 0 }, true);
  }

  change(patch: Partial<Setup<T>>, then: "play" | "pause" | "replay" = "play"): void {
    const dropsStart = patch.options !== undefined && !this.isDrawn(patch.options);
    if (dropsStart && keepStart(this)) offerWayBack(this, "start");
    this.setup.value = { ...this.setup.peek(), ...patch };
    if (then === "replay") return this.#replay();
    if (then === "play") return this.#playAfresh();
    this.arena.selected.value = null;
    this.open(START, false);
  }

  /** Leaves `setup` alone: any new value counts as the player's choice, and is stored. */
  #playAfresh(): void {
    this.arena.selected.value = null;
    this.playFromOpening();
  }

  /** A first viewing: the end is kept back, and a long wait for the sides to meet is skipped. */
  async playFromOpening(): Promise<void> {
    await this.open(START, true);
    this.isRevealed.value = false;
    if (!this.hasDrawnStart) await skipQuietOpening(this.arena, this.summary);
  }

  /** Shows the present scenario at a moment. */
  open(moment: Moment, playing: boolean): Promise<void> {
    clearTimeout(this.#replayTimer);
    this.#takeDraft();
    this.arena.pause();
    const loaded = this.arena.load(this.scenario(), moment, this.names.peek());
    if (playing) this.arena.play();
    return loaded;
  }

  /** Edit and replay, until the returned function is called. Another bot starts afresh. */
  followDraft(): () => void {
    let before = { name: this.draft.name.peek(), text: this.draft.text.peek() };
    return effect(() => {
      const now = { name: this.draft.name.value, text: this.draft.text.value };
      // The first edit of a copy can add a number to its name.
      const isAnother = !isNamedAfter(now.name, before.name) && now.text !== before.text;
      before = now;
      clearTimeout(this.#replayTimer);
      if (now.text === this.playingBot.peek().text) return this.#takeDraft();
      this.#replayTimer = setTimeout(() => {
        if (!this.parsed.peek().ok) return;
        if (!isAnother) return this.#replay();
        this.arena.breakpoints.value = [];
        this.#playAfresh();
      }, isAnother ? 0 : REPLAY_DELAY);
    });
  }

  #replay(): void {
    this.#takeDraft();
    this.arena.replay(this.scenario(), this.names.peek());
  }

  #takeDraft(): void {
    if (!this.parsed.peek().ok) return;
    const [name, text] = [this.draft.name.peek(), this.draft.text.peek()];
    const playingBot = this.playingBot.peek();
    if (name !== playingBot.name || text !== playingBot.text) {
      this.playingBot.value = { name, text };
    }
  }
}

function slowedFrames<T extends GameTypes>(arena: Arena<T>): ReadonlySignal<ShownFrame<T> | null> {
  const slowed = signal<ShownFrame<T> | null>(null);
  let dueAt = 0;
  effect(() => {
    const [frame, now] = [arena.frame.value, performance.now()];
    const isSameBattle = frame?.scenario === slowed.peek()?.scenario;
    if (arena.playing.value && isSameBattle && now < dueAt) return;
    dueAt = now + READOUT_INTERVAL;
    slowed.value = frame;
  });
  return slowed;
}
