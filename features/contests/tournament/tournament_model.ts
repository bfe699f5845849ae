import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { roundsSchema } from "../../../engine/contest/match/match.ts";
import { conditionsSchema, defaultConditions } from "../../../engine/contest/rounds/conditions.ts";
import { planSchema, type TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import {
  playRoundRobin,
  type TournamentReport,
} from "../../../engine/contest/tournament/tournament.ts";
import { BATTLE_DESCRIPTORS } from "../../../engine/descriptors.ts";
import { type ReplacedWork, replacedWork } from "../../../platform/store/replaced_work.ts";
import { ContestRun, hasRounds } from "../contest_run.ts";
import {
  type BotRef,
  botRefSchema,
  builtInRef,
  type ContestStore,
  DRAFT_REF,
} from "../contest_store.ts";
import { playedSchema, tournamentReportSchema } from "../report_schemas.ts";
import type { Entries } from "./entries.ts";

export interface TournamentSetup extends Omit<TournamentPlan, "entrants"> {
  seats: BotRef[];
}

const setupSchema = v.object({
  seats: v.array(botRefSchema),
  conditions: conditionsSchema,
  groupSize: v.number(),
  rounds: roundsSchema,
  cap: v.optional(v.number()),
});

export class TournamentModel {
  readonly setup: Signal<TournamentSetup>;
  /** Setups whose entrants were replaced or removed all at once. */
  readonly replaced: ReplacedWork<TournamentSetup>;
  readonly run: ContestRun<TournamentPlan, TournamentReport>;

  readonly plan: ReadonlySignal<TournamentPlan> = computed(() => {
    const { seats, ...settings } = this.setup.value;
    return { ...settings, entrants: this.store.resolveAll(seats) };
  });

  /** The name under which the workshop's bot is entered, if it is. */
  readonly draftName: ReadonlySignal<string | undefined> = computed(() => {
    const index = this.setup.value.seats.findIndex(({ from }) => from === "draft");
    return this.plan.value.entrants[index]?.name;
  });

  constructor(readonly store: ContestStore) {
    this.setup = store.signal<TournamentSetup>("tournament/setup", setupSchema, {
      seats: [DRAFT_REF, ...store.builtIns.map(builtInRef)],
      conditions: defaultConditions(store.game),
      groupSize: 2,
      rounds: BATTLE_DESCRIPTORS[store.game].defaults.tournamentRounds,
    }, "settings");
    this.replaced = replacedWork<TournamentSetup>(`${store.game}/tournament/setup`, setupSchema);
    this.run = new ContestRun(
      (plan, options) => playRoundRobin(plan, store.syntax, options),
      store.work("tournament/result", playedSchema(planSchema, tournamentReportSchema), {
        isWork: hasRounds,
      }),
    );
  }

  setEntrants(refs: BotRef[]): void {
    this.setup.value = { ...this.setup.peek(), seats: refs };
  }

  replaceSetup(next: TournamentSetup): void {
    const present = this.setup.peek();
    if (present.seats.length > 0) this.replaced.keep(present);
    this.setup.value = next;
  }

  clear(): void {
    this.replaceSetup({ ...this.setup.peek(), seats: [] });
  }

  /** Enters each name and text once, and returns how many bots were new. */
  enter(newcomers: readonly BotRef[], isInstead = false): number {
    if (isInstead && newcomers.length > 0) this.clear();
    const { seats } = this.setup.peek();
    const keyOf = (ref: BotRef): string => JSON.stringify(this.store.resolve(ref));
    const entered = new Set(seats.map(keyOf));
    const added = newcomers.filter((ref) => !entered.has(keyOf(ref)) && entered.add(keyOf(ref)));
    this.setEntrants([...seats, ...added]);
    return added.length;
  }

  /** Enters the bots of a chat or of files, or takes over an exported tournament. */
  take({ bots, plan }: Entries, isInstead: boolean): number {
    if (plan) this.#adopt(plan);
    return this.enter(bots.map((bot) => ({ from: "outside", ...bot })), isInstead && !plan);
  }

  /** Watching a battle replaces the workshop's bot, so the entrant that refers to it is pinned. */
  pinDraft(watched: string): void {
    if (watched === this.store.resolve(DRAFT_REF).text) return;
    const { seats } = this.setup.peek();
    this.setEntrants(seats.map((ref) => ref.from === "draft" ? this.store.pinnedDraftRef() : ref));
  }

  #adopt({ entrants, conditions, ...settings }: TournamentPlan): void {
    this.replaceSetup({
      ...settings,
      conditions: { ...defaultConditions(this.store.game), ...conditions },
      seats: entrants.map((entrant) => ({ from: "outside", ...entrant })),
    });
  }
}
