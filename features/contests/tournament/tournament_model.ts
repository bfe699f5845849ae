// The tournament page's hill: who is entered, what they have played, and the ways back.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../../engine/checksum.ts";
import { authorIn, authorKey, withDistinctNames } from "../../../engine/contest/entrant.ts";
import type { Syntax } from "../../../engine/contest/game.ts";
import {
  checkPlan,
  type Entrant,
  MAX_ENTRANTS,
  type TournamentPlan,
  withNewcomers,
} from "../../../engine/contest/tournament/plan.ts";
import {
  buildReport,
  carryOver,
  countRounds,
  type Hill,
  type HillOptions,
  type PlayedMatch,
  playHill,
  reportOf,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import type { Job } from "../../../engine/job.ts";
import { computedInSlices, inSlices, pauseIfDue } from "../../../platform/slices.ts";
import { type ReplacedWork, replacedWork } from "../../../platform/store/replaced_work.ts";
import type { StoredWork } from "../../../platform/store/stored_work.ts";
import { tidyAuthor } from "../../links/author.tsx";
import {
  BackgroundJob,
  isSameContest,
  SAVE_MILLISECONDS,
  SHOW_MILLISECONDS,
  throttle,
} from "../contest_run.ts";
import { type ContestStore, DRAFT_REF } from "../contest_store.ts";
import {
  emptyHill,
  hillOfResult,
  hillOfSetup,
  type HillResult,
  type HillSettings,
  isLarge,
  isWork,
  type KeptHill,
  keptHillSchema,
  matchesIn,
  type OldSetup,
  oldSetupSchema,
  resultOf,
  resultSchema,
  roundsIn,
  type Seat,
} from "./kept_hill.ts";

export interface Table {
  hill: Hill;
  report: TournamentReport;
  /** It is the last one played, since none of it holds for the present bots and settings. */
  isStale?: boolean;
}

/** What follows from the plan and the stored result. */
interface Derived {
  /** The stored rounds that hold for the plan. */
  carried: PlayedMatch[];
  table: Table | null;
  /** Which hill it is of, by `openings`. */
  opening: number;
}

/** What tells one entrant from another. */
interface Identity {
  isDraft: boolean;
  name: string;
  text: string;
  author: string;
}

export class TournamentModel {
  readonly job: BackgroundJob = new BackgroundJob();
  readonly stored: StoredWork<KeptHill | null>;
  /** Results that a later run did not carry over whole. */
  readonly earlierResults: ReplacedWork<HillResult>;
  readonly oldSetups: ReplacedWork<OldSetup>;
  /** How many times another hill has taken the page. */
  readonly openings: Signal<number> = signal(0);
  readonly #live = signal<Table | null>(null);
  /** The authors that the built-in bots' texts name. A copy of one is not by that author. */
  readonly #borrowed = computed(() => {
    const { builtIns, syntax } = this.store;
    const texts = builtIns.flatMap(({ text }) => Object.values(text));
    return new Set(texts.map((text) => authorKey(authorIn(text, syntax))));
  });

  /** A browser with no hill of its own shows the latest that a backup brought. */
  readonly hill: ReadonlySignal<KeptHill> = computed(() =>
    this.stored.value ?? (this.store.ready.value ? this.stored.kept.items.value[0]?.work : null) ??
      emptyHill(this.store.game)
  );

  #lastPlan: TournamentPlan | undefined;

  /** The same object for as long as it says the same, so that the table is not worked out again. */
  readonly plan: ReadonlySignal<TournamentPlan> = computed(() => {
    const { settings, seats } = this.hill.value;
    const entrants = withDistinctNames(seats.map((seat) => this.entrantOf(seat)));
    const plan = { ...settings, entrants };
    if (JSON.stringify(plan) !== JSON.stringify(this.#lastPlan)) this.#lastPlan = plan;
    return this.#lastPlan!;
  });

  readonly #result = computed(() => this.store.ready.value ? this.hill.value.result : undefined);

  readonly #derived = computedInSlices<Derived>(
    () => this.#derive(this.plan.value, this.#result.value, this.openings.value),
    { carried: [], table: null, opening: 0 },
  );

  /** True while a large hill's `carried` and `table` are still those from before a change. */
  readonly isUpdating: ReadonlySignal<boolean> = computed(() =>
    !this.job.running.value && Boolean(this.#derived.value.pending)
  );

  /** The stored rounds that hold for the present plan. */
  readonly carried: ReadonlySignal<PlayedMatch[]> = computed(() =>
    this.#derived.value.value.carried
  );

  readonly table: ReadonlySignal<Table | null> = computed(() => {
    if (this.job.running.value) return this.#live.value;
    const { table, opening } = this.#derived.value.value;
    return opening === this.openings.value ? table : null;
  });

  /** By name. Null for a newcomer. */
  readonly ranksBefore: ReadonlySignal<Map<string, number | null>> = computed(() => {
    const { entrants } = this.plan.value;
    return new Map(
      this.hill.value.seats.flatMap(({ rankBefore }, index) =>
        rankBefore === undefined ? [] : [[entrants[index].name, rankBefore]]
      ),
    );
  });

  /** The name under which the workshop's bot is entered, if it is. */
  readonly draftName: ReadonlySignal<string | undefined> = computed(() => {
    const index = this.hill.value.seats.findIndex(({ bot }) => bot.from === "draft");
    return this.plan.value.entrants[index]?.name;
  });

  constructor(readonly store: ContestStore) {
    const { game } = store;
    this.stored = store.work("tournament/hill", v.nullable(keptHillSchema), {
      isWork,
      area: "settings",
      isLarge,
      prepare: (hill) => store.parseAll(hill?.seats.map(({ bot }) => store.resolve(bot)) ?? []),
    });
    this.earlierResults = replacedWork(`${game}/tournament/result`, resultSchema, "state");
    this.oldSetups = replacedWork(`${game}/tournament/setup`, oldSetupSchema);
    this.#adoptOldRecords();
  }

  *#derive(plan: TournamentPlan, result: HillResult | undefined, opening: number): Job<Derived> {
    if (!result) return { carried: [], table: null, opening };
    const { syntax } = this.store;
    const last = { plan: result.plan, matches: (yield* matchesIn(result)) ?? [] };
    if (last.matches.length > 0 && checkPlan(plan, syntax).ok) {
      const hill = yield* carryOver(plan, last, syntax);
      if (hill.matches.length > 0) {
        const table = { hill, report: yield* buildReport(hill, syntax) };
        return { carried: hill.matches, table, opening };
      }
    }
    const report = result.report ?? (yield* buildReport(last, syntax));
    const isStale = !isSamePlan(last.plan, plan, syntax);
    return { carried: [], table: { hill: last, report, isStale }, opening };
  }

  /** Settles when the table has caught up with the last change. */
  async updated(): Promise<void> {
    while (this.#derived.peek().pending) await this.#derived.peek().pending;
  }

  /** Earlier releases stored a setup and a result apart. A backup may bring a setup at any time. */
  #adoptOldRecords(): void {
    const { store, stored } = this;
    const setup = store.signal("tournament/setup", v.nullable(oldSetupSchema), null, "settings");
    const result = store.signal("tournament/result", v.nullable(resultSchema), null);
    const adopted = store.signal("tournament/adopted", v.string(), "");
    store.ready.subscribe((isReady) => {
      const [oldSetup, oldResult] = [setup.peek(), result.peek()];
      const id = checksum(JSON.stringify(oldSetup));
      if (!isReady || !(oldSetup || oldResult) || adopted.peek() === id) return;
      const hill = {
        ...oldResult && hillOfResult(oldResult),
        ...oldSetup && hillOfSetup(oldSetup),
      };
      if (isWork(stored.peek())) stored.kept.keep(hill as KeptHill);
      else stored.replace(hill as KeptHill);
      adopted.value = id;
    });
  }

  entrantOf(seat: Seat): Entrant {
    const { name, text } = this.store.resolve(seat.bot);
    const author = seat.author ?? this.#ownAuthor(seat, text);
    return { name: seat.name ?? (name.trim() ? name : "?"), ...author && { author }, text };
  }

  #ownAuthor({ bot }: Seat, text: string): string | undefined {
    if (bot.from === "built-in") return this.store.builtIns.find(({ id }) => id === bot.id)?.author;
    const named = authorIn(text, this.store.syntax);
    return !named || this.#borrowed.value.has(authorKey(named)) ? undefined : tidyAuthor(named);
  }

  /** Leaves a way back to the present hill. */
  open(hill: KeptHill): void {
    this.job.stop();
    batch(() => {
      this.openings.value++;
      this.stored.replace(hill);
    });
  }

  /** The hill to `open` for a result. If that is finished, its ranks are noted. */
  *hillFor(result: HillResult): Job<KeptHill> {
    const { plan, isUnverified } = result;
    const matches = yield* matchesIn(result);
    const stored = matches ? yield* resultOf({ plan, matches }) : result;
    const hill = hillOfResult({ ...stored, ...isUnverified && { isUnverified } });
    const report = matches?.length
      ? yield* buildReport({ plan, matches }, this.store.syntax)
      : stored.report;
    return report?.complete ? { ...hill, seats: this.#ranked(hill.seats, report) } : hill;
  }

  /** Opens a hill with the same settings and no entrants. */
  clear(): void {
    this.open({ settings: this.hill.peek().settings, seats: [], former: [] });
  }

  /** Makes a change, and returns a function that undoes it. Work done since is kept. */
  undoable(change: () => void): () => void {
    const [before, openings] = [this.hill.peek(), this.openings.peek()];
    change();
    const after = this.hill.peek();
    return () => {
      if (this.hill.peek() === after && this.openings.peek() === openings) {
        this.stored.value = before;
      } else this.open(before);
    };
  }

  #update(patch: Partial<KeptHill>): void {
    this.stored.value = { ...this.hill.peek(), ...patch };
  }

  changeSettings(patch: Partial<HillSettings>): void {
    this.#update({ settings: { ...this.hill.peek().settings, ...patch } });
  }

  rename(index: number, names: Pick<Seat, "name" | "author">): void {
    const { seats } = this.hill.peek();
    this.#update({ seats: seats.with(index, { ...seats[index], ...names }) });
  }

  remove(seat: Seat): void {
    this.#setSeats(this.hill.peek().seats.filter((other) => other !== seat));
  }

  /** Whoever is left out joins the former entrants. */
  #setSeats(seats: Seat[]): void {
    const present = this.hill.peek();
    const left = present.seats.flatMap((seat, at) => seats.includes(seat) ? [] : { ...seat, at });
    const staying = seats.map((seat) => this.#identityOf(seat));
    const former = [...left, ...present.former]
      .filter((seat) => !isAmong(this.#identityOf(seat), staying));
    this.#update({ seats, former: former.slice(0, MAX_ENTRANTS) });
  }

  /**
   * Enters each bot once. One that someone sent takes the place of its author's others, but the
   * player's own bots may all have one author. Null if they do not all fit, and then none is entered.
   */
  enter(newcomers: readonly Seat[]): { added: number; replaced: number } | null {
    const { seats } = this.hill.peek();
    const isSent = ({ bot, author }: Seat): boolean => bot.from === "outside" || Boolean(author);
    const listed = (seat: Seat): Entrant & { seat: Seat } => ({ ...this.entrantOf(seat), seat });
    const latest = withNewcomers([], newcomers.filter(isSent).map(listed)).map(({ seat }) => seat);
    const added: Seat[] = [];
    const entered = seats.map((seat) => this.#identityOf(seat));
    for (const seat of [...newcomers.filter((seat) => !isSent(seat)), ...latest]) {
      const identity = this.#identityOf(seat);
      if (isAmong(identity, entered)) continue;
      const key = isSent(seat) && identity.author;
      const older = key ? seats[entered.findIndex(({ author }) => author === key)] : undefined;
      if (added.push({ ...seat, rank: older?.rank ?? seat.rank }) > MAX_ENTRANTS) return null;
      entered.push(identity);
    }
    const own = added.filter((seat) => !isSent(seat));
    const next = withNewcomers([...seats, ...own].map(listed), added.filter(isSent).map(listed))
      .map(({ seat }) => seat);
    if (next.length > Math.max(MAX_ENTRANTS, seats.length)) return null;
    // Seats go by the order of entry, so a former entrant's stored matches hold only in its place.
    for (const seat of added) {
      if (seat.at !== undefined) next.splice(seat.at, 0, ...next.splice(next.indexOf(seat), 1));
    }
    if (added.length > 0) this.#setSeats(next);
    return { added: added.length, replaced: seats.filter((seat) => !next.includes(seat)).length };
  }

  #identityOf(seat: Seat): Identity {
    const author = authorKey(this.entrantOf(seat).author);
    return { ...this.store.resolve(seat.bot), author, isDraft: seat.bot.from === "draft" };
  }

  /** Watching a battle replaces the workshop's bot, so the entrant that refers to it is pinned. */
  pinDraft(watched: string): void {
    if (!this.draftName.peek() || watched === this.store.resolve(DRAFT_REF).text) return;
    const seats = this.hill.peek().seats.map((seat) =>
      seat.bot.from === "draft" ? { ...seat, bot: this.store.pinnedDraftRef() } : seat
    );
    this.#update({ seats });
  }

  /** Plays the rounds that the hill lacks, saving them as it goes. Returns a finished table. */
  async play(): Promise<Table | undefined> {
    if (this.job.running.peek()) return;
    const openings = this.openings.peek();
    const isOpen = (): boolean => this.openings.peek() === openings;
    const { syntax } = this.store;
    let table: Table | undefined;
    await this.job.run(async (options) => {
      await this.updated();
      if (!isOpen()) return;
      const plan = this.plan.peek();
      const before = { plan, matches: this.carried.peek() };
      const isUnverified = before.matches.length > 0 && this.hill.peek().result?.isUnverified;
      let isFirst = true;
      const save = async (matches: PlayedMatch[]): Promise<boolean> => {
        if (countRounds(matches) === countRounds(before.matches)) return false;
        const result = await inSlices(resultOf({ plan, matches }));
        if (!isOpen()) return false;
        if (isFirst) this.#keepResultUnlessIn(before);
        this.#update({
          result: { ...result, ...isUnverified && { isUnverified } },
          ...isFirst && { seats: withRanksBefore(this.hill.peek().seats) },
        });
        isFirst = false;
        return true;
      };
      const show = async (matches: PlayedMatch[]): Promise<void> => {
        const report = await inSlices(buildReport({ plan, matches }, syntax));
        this.#live.value = { hill: before, report: { ...report, complete: false } };
      };
      const [showSoon, saveSoon] = [SHOW_MILLISECONDS, SAVE_MILLISECONDS].map(throttle);
      let showing: Promise<unknown> | undefined;
      let saving: Promise<unknown> | undefined;
      const onProgress: HillOptions["onProgress"] = (_, matches) => {
        showSoon(() => showing = show(matches()));
        saveSoon(() => saving = save(matches()));
      };
      const { report, ...hill } = await playHill(plan, before, syntax, {
        ...options,
        onProgress,
        runJob: inSlices,
      });
      await Promise.all([showing, saving]);
      if (await save(hill.matches) && report.complete) {
        await pauseIfDue();
        if (isOpen()) this.#noteRanks(report);
        table = { hill, report };
      }
      // Or the table from before the run would come back for a moment.
      await this.updated();
    });
    this.#live.value = null;
    return table;
  }

  /** Takes the true results that a replay gave. */
  async takeVerified(hill: Hill): Promise<void> {
    const openings = this.openings.peek();
    const result = await inSlices(resultOf(hill));
    if (this.openings.peek() !== openings) return;
    this.#keepResultUnlessIn(hill);
    this.#update({ result });
    await this.updated();
    const table = this.table.peek();
    if (table?.report.complete && !table.isStale) this.#noteRanks(table.report);
  }

  #keepResultUnlessIn(next: Hill): void {
    const { result } = this.hill.peek();
    if (!result) return;
    const { plan, matches, packed } = result;
    if ((matches || packed) && roundsIn(result) <= countRounds(next.matches)) return;
    // With its report, which a tab of an earlier release needs to read it.
    const report = result.report ?? (matches && reportOf({ plan, matches }, this.store.syntax));
    this.earlierResults.keep({ ...result, report });
  }

  #noteRanks(report: TournamentReport): void {
    this.#update({ seats: this.#ranked(this.hill.peek().seats, report) });
  }

  #ranked(seats: readonly Seat[], { standings }: TournamentReport): Seat[] {
    const ranks = new Map(standings.map(({ name, rank }) => [name, rank]));
    const entrants = withDistinctNames(seats.map((seat) => this.entrantOf(seat)));
    return seats.map((seat, index) => ({ ...seat, rank: ranks.get(entrants[index].name) }));
  }
}

/** A chat may quote a link twice, or be pasted again after its bots were renamed. */
function isAmong(bot: Identity, others: readonly Identity[]): boolean {
  return others.some((other) => {
    // The workshop's bot may be a copy now, but it is there to be edited.
    if (bot.isDraft || other.isDraft) return bot.isDraft === other.isDraft;
    const key = bot.author && other.author ? "author" : "name";
    return bot[key] === other[key] && bot.text === other.text;
  });
}

/** In a hill's first table nobody is new. */
function withRanksBefore(seats: readonly Seat[]): Seat[] {
  const unranked = seats.some(({ rank }) => rank !== undefined) ? null : undefined;
  return seats.map((seat) => ({ ...seat, rankBefore: seat.rank ?? unranked }));
}

function isSamePlan(a: TournamentPlan, b: TournamentPlan, syntax: Syntax<unknown>): boolean {
  const [first, second] = [a, b].map(({ conditions, entrants }) => ({
    ...conditions,
    programs: entrants.map(({ text }) => text),
  }));
  return a.groupSize === b.groupSize && a.rounds === b.rounds && a.cap === b.cap &&
    isSameContest(first, second, syntax);
}
