// The tournament page's hill: who is entered, what they have played, and the ways back.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../../engine/checksum.ts";
import type { TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import {
  buildReport,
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
import { BackgroundJob, SAVE_MILLISECONDS, SHOW_MILLISECONDS, throttle } from "../contest_run.ts";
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
import { Seating, withRanksBefore } from "./seating.ts";
import { type Table, tabulate, type Tabulation } from "./table.ts";

export class TournamentModel {
  readonly job: BackgroundJob = new BackgroundJob();
  readonly seating: Seating;
  readonly stored: StoredWork<KeptHill | null>;
  /** Results that a later run did not carry over whole. */
  readonly earlierResults: ReplacedWork<HillResult>;
  readonly oldSetups: ReplacedWork<OldSetup>;
  /** How many times another hill has taken the page. */
  readonly openings: Signal<number> = signal(0);
  readonly #live = signal<Table | null>(null);

  /** A browser with no hill of its own shows the latest that a backup brought. */
  readonly hill: ReadonlySignal<KeptHill> = computed(() =>
    this.stored.value ?? (this.store.ready.value ? this.stored.kept.items.value[0]?.work : null) ??
      emptyHill(this.store.game)
  );

  #lastPlan: TournamentPlan | undefined;

  /** The same object for as long as it says the same, so that the table is not worked out again. */
  readonly plan: ReadonlySignal<TournamentPlan> = computed(() => {
    const { settings, seats } = this.hill.value;
    const plan = { ...settings, entrants: this.seating.entrantsOf(seats) };
    if (JSON.stringify(plan) !== JSON.stringify(this.#lastPlan)) this.#lastPlan = plan;
    return this.#lastPlan!;
  });

  readonly #result = computed(() => this.store.ready.value ? this.hill.value.result : undefined);

  /** `opening` tells which hill it is of. */
  readonly #tabulation = computedInSlices(
    () => this.#tabulate(this.plan.value, this.#result.value, this.openings.value),
    { carried: [], table: null, opening: 0 },
  );

  /** True while a large hill's `carried` and `table` are still those from before a change. */
  readonly isUpdating: ReadonlySignal<boolean> = computed(() =>
    !this.job.running.value && Boolean(this.#tabulation.value.pending)
  );

  /** The stored rounds that hold for the present plan. */
  readonly carried: ReadonlySignal<PlayedMatch[]> = computed(() =>
    this.#tabulation.value.value.carried
  );

  readonly table: ReadonlySignal<Table | null> = computed(() => {
    if (this.job.running.value) return this.#live.value;
    const { table, opening } = this.#tabulation.value.value;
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
    this.seating = new Seating(store);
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

  *#tabulate(
    plan: TournamentPlan,
    result: HillResult | undefined,
    opening: number,
  ): Job<Tabulation & { opening: number }> {
    return { ...yield* tabulate(plan, result, this.store.syntax), opening };
  }

  /** Settles when the table has caught up with the last change. */
  async updated(): Promise<void> {
    while (this.#tabulation.peek().pending) await this.#tabulation.peek().pending;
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
    return report?.complete ? { ...hill, seats: this.seating.ranked(hill.seats, report) } : hill;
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
    const hill = this.hill.peek();
    this.stored.value = this.seating.reseated(hill, hill.seats.filter((other) => other !== seat));
  }

  /** Null if they do not all fit, and then none is entered. */
  enter(newcomers: readonly Seat[]): { added: number; replaced: number } | null {
    const hill = this.hill.peek();
    const entry = this.seating.enter(hill.seats, newcomers);
    if (!entry) return null;
    const { next, added } = entry;
    if (added > 0) this.stored.value = this.seating.reseated(hill, next);
    return { added, replaced: hill.seats.filter((seat) => !next.includes(seat)).length };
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
    this.#update({ seats: this.seating.ranked(this.hill.peek().seats, report) });
  }
}
