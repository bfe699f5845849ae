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
import { ContestRun } from "../contest_run.ts";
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
    this.run = new ContestRun(
      (plan, options) => playRoundRobin(plan, store.syntax, options),
      store.signal("tournament/result", playedSchema(planSchema, tournamentReportSchema), null),
    );
  }

  setEntrants(refs: BotRef[]): void {
    this.setup.value = { ...this.setup.peek(), seats: refs };
  }

  /** Enters those that are not in already under the same name, and returns how many that was. */
  enter(newcomers: readonly BotRef[]): number {
    const { seats } = this.setup.peek();
    const keyOf = (ref: BotRef): string => JSON.stringify(this.store.resolve(ref));
    const present = new Set(seats.map(keyOf));
    const added = newcomers.filter((ref) => !present.has(keyOf(ref)));
    this.setEntrants([...seats, ...added]);
    return added.length;
  }

  /** Enters the bots of a chat or of files, or takes over an exported tournament. */
  take({ bots, plan }: Entries, isInstead: boolean): number {
    if (plan) this.#adopt(plan);
    else if (isInstead && bots.length > 0) this.setEntrants([]);
    return this.enter(bots.map((bot) => ({ from: "outside", ...bot })));
  }

  /** Watching a battle replaces the workshop's bot, so the entrant that refers to it is pinned. */
  pinDraft(watched: string): void {
    if (watched === this.store.resolve(DRAFT_REF).text) return;
    const { seats } = this.setup.peek();
    this.setEntrants(seats.map((ref) => ref.from === "draft" ? this.store.pinnedDraftRef() : ref));
  }

  #adopt({ entrants, conditions, ...settings }: TournamentPlan): void {
    this.setup.value = {
      ...settings,
      conditions: { ...defaultConditions(this.store.game), ...conditions },
      seats: entrants.map((entrant) => ({ from: "outside", ...entrant })),
    };
  }
}
