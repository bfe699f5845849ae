// The tournament page's hill: who is entered, what they have played, and the ways back.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../../engine/checksum.ts";
import { authorIn, authorKey, withDistinctNames } from "../../../engine/contest/entrant.ts";
import {
  checkPlan,
  type Entrant,
  MAX_ENTRANTS,
  type TournamentPlan,
  withNewcomers,
} from "../../../engine/contest/tournament/plan.ts";
import {
  carryOver,
  countRounds,
  type Hill,
  type HillOptions,
  playHill,
  reportOf,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import type { BuiltIn } from "../../../platform/game_views.ts";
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
  isWork,
  type KeptHill,
  keptHillSchema,
  type OldSetup,
  oldSetupSchema,
  resultSchema,
  type Seat,
} from "./kept_hill.ts";

export interface Table {
  hill: Hill;
  report: TournamentReport;
  /** It is the last one played, since none of it holds for the present bots and settings. */
  isStale?: boolean;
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
  readonly #borrowed: Set<string>;

  /** A browser with no hill of its own shows the latest that a backup brought. */
  readonly hill: ReadonlySignal<KeptHill> = computed(() =>
    this.stored.value ?? this.stored.kept.items.value[0]?.work ?? emptyHill(this.store.game)
  );

  readonly plan: ReadonlySignal<TournamentPlan> = computed(() => {
    const { settings, seats } = this.hill.value;
    return { ...settings, entrants: withDistinctNames(seats.map((seat) => this.entrantOf(seat))) };
  });

  /** The present plan, with the stored rounds that hold for it. */
  readonly carried: ReadonlySignal<Hill> = computed(() => {
    const [plan, { result }, { syntax }] = [this.plan.value, this.hill.value, this.store];
    return result?.matches && checkPlan(plan, syntax).ok
      ? carryOver(plan, { plan: result.plan, matches: result.matches }, syntax)
      : { plan, matches: [] };
  });

  readonly table: ReadonlySignal<Table | null> = computed(() => {
    if (this.job.running.value) return this.#live.value;
    const { syntax, builtIns, ready } = this.store;
    const [{ result }, carried] = [this.hill.value, this.carried.value];
    if (!result || !ready.value) return null;
    if (carried.matches.length > 0) return { hill: carried, report: reportOf(carried, syntax) };
    const hill = { plan: result.plan, matches: result.matches ?? [] };
    const report = result.report ?? reportOf(hill, syntax);
    return { hill, report, isStale: !isSamePlan(hill.plan, carried.plan, builtIns) };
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
    const { game, builtIns, syntax } = store;
    this.stored = store.work("tournament/hill", v.nullable(keptHillSchema), {
      isWork,
      area: "settings",
    });
    this.earlierResults = replacedWork(`${game}/tournament/result`, resultSchema, "state");
    this.oldSetups = replacedWork(`${game}/tournament/setup`, oldSetupSchema);
    const texts = builtIns.flatMap(({ text }) => Object.values(text));
    this.#borrowed = new Set(texts.map((text) => authorKey(authorIn(text, syntax))));
    this.#adoptOldRecords();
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
    return this.#borrowed.has(authorKey(named)) ? undefined : tidyAuthor(named);
  }

  /** Leaves a way back to the present hill. */
  open(hill: KeptHill): void {
    this.job.stop();
    this.openings.value++;
    this.stored.replace(hill);
  }

  openResult(result: HillResult): void {
    const { plan, matches } = result;
    this.open(hillOfResult(matches ? { ...result, report: undefined } : result));
    const report = matches ? reportOf({ plan, matches }, this.store.syntax) : result.report;
    if (report?.complete) this.#noteRanks(report);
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
    const former = [...left, ...present.former]
      .filter((seat) => !seats.some((other) => this.#isSame(seat, other)));
    this.#update({ seats, former: former.slice(0, MAX_ENTRANTS) });
  }

  /**
   * Enters each bot once. One that someone sent takes the place of its author's others, but the
   * player's own bots may all have one author.
   */
  enter(newcomers: readonly Seat[]): { added: number; replaced: number } {
    const { seats } = this.hill.peek();
    const isSent = ({ bot, author }: Seat): boolean => bot.from === "outside" || Boolean(author);
    const listed = (seat: Seat): Entrant & { seat: Seat } => ({ ...this.entrantOf(seat), seat });
    const latest = withNewcomers([], newcomers.filter(isSent).map(listed)).map(({ seat }) => seat);
    const added: Seat[] = [];
    for (const seat of [...newcomers.filter((seat) => !isSent(seat)), ...latest]) {
      if ([...seats, ...added].some((other) => this.#isSame(seat, other))) continue;
      const key = isSent(seat) && authorKey(this.entrantOf(seat).author);
      const older = key ? seats.find((one) => authorKey(this.entrantOf(one).author) === key) : null;
      added.push({ ...seat, rank: older?.rank ?? seat.rank });
    }
    const own = added.filter((seat) => !isSent(seat));
    const next = withNewcomers([...seats, ...own].map(listed), added.filter(isSent).map(listed))
      .map(({ seat }) => seat);
    // Seats go by the order of entry, so a former entrant's stored matches hold only in its place.
    for (const seat of added) {
      if (seat.at !== undefined) next.splice(seat.at, 0, ...next.splice(next.indexOf(seat), 1));
    }
    if (added.length > 0) this.#setSeats(next);
    return { added: added.length, replaced: seats.filter((seat) => !next.includes(seat)).length };
  }

  /** A chat may quote a link twice, or be pasted again after its bots were renamed. */
  #isSame(a: Seat, b: Seat): boolean {
    // The workshop's bot may be a copy now, but it is there to be edited.
    if (a.bot.from === "draft" || b.bot.from === "draft") return a.bot.from === b.bot.from;
    const [first, second] = [a, b].map(({ bot }) => this.store.resolve(bot));
    if (first.text !== second.text) return false;
    const authors = [a, b].map((seat) => authorKey(this.entrantOf(seat).author));
    return authors.every(Boolean) ? authors[0] === authors[1] : first.name === second.name;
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
    const [before, openings] = [this.carried.peek(), this.openings.peek()];
    const { plan } = before;
    const isUnverified = before.matches.length > 0 && this.hill.peek().result?.isUnverified;
    let isFirst = true;
    const save = (matches: Hill["matches"]): boolean => {
      if (this.openings.peek() !== openings) return false;
      if (countRounds(matches) === countRounds(before.matches)) return false;
      if (isFirst) this.#keepResultUnlessIn(before);
      this.#update({
        result: { plan, matches, ...isUnverified && { isUnverified } },
        ...isFirst && { seats: withRanksBefore(this.hill.peek().seats) },
      });
      isFirst = false;
      return true;
    };
    const [showSoon, saveSoon] = [SHOW_MILLISECONDS, SAVE_MILLISECONDS].map(throttle);
    const onProgress: HillOptions["onProgress"] = (report, matches) => {
      showSoon(() => this.#live.value = { hill: before, report: report() });
      saveSoon(() => save(matches()));
    };
    let table: Table | undefined;
    await this.job.run(async (options) => {
      const { report, ...hill } = await playHill(plan, before, this.store.syntax, {
        ...options,
        onProgress,
      });
      if (!save(hill.matches) || !report.complete) return;
      this.#noteRanks(report);
      table = { hill, report };
    });
    this.#live.value = null;
    return table;
  }

  /** Takes the true results that a replay gave. */
  takeVerified(hill: Hill): void {
    this.#keepResultUnlessIn(hill);
    this.#update({ result: hill });
    const table = this.table.peek();
    if (table?.report.complete && !table.isStale) this.#noteRanks(table.report);
  }

  #keepResultUnlessIn(next: Hill): void {
    const { result } = this.hill.peek();
    if (!result) return;
    const { plan, matches } = result;
    if (matches && countRounds(matches) <= countRounds(next.matches)) return;
    // With its report, which a tab of an earlier release needs to read it.
    const report = result.report ?? reportOf({ plan, matches: matches ?? [] }, this.store.syntax);
    this.earlierResults.keep({ ...result, report });
  }

  #noteRanks({ standings }: TournamentReport): void {
    const ranks = new Map(standings.map(({ name, rank }) => [name, rank]));
    const { entrants } = this.plan.peek();
    const seats = this.hill.peek().seats.map((seat, index) => ({
      ...seat,
      rank: ranks.get(entrants[index].name),
    }));
    this.#update({ seats });
  }
}

/** In a hill's first table nobody is new. */
function withRanksBefore(seats: readonly Seat[]): Seat[] {
  const unranked = seats.some(({ rank }) => rank !== undefined) ? null : undefined;
  return seats.map((seat) => ({ ...seat, rankBefore: seat.rank ?? unranked }));
}

function isSamePlan(a: TournamentPlan, b: TournamentPlan, builtIns: readonly BuiltIn[]): boolean {
  const [first, second] = [a, b].map(({ conditions, entrants }) => ({
    ...conditions,
    programs: entrants.map(({ text }) => text),
  }));
  return a.groupSize === b.groupSize && a.rounds === b.rounds && a.cap === b.cap &&
    isSameContest(first, second, builtIns);
}
