import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import * as v from "valibot";
import {
  type MatchPlan,
  type MatchReport,
  playMatch,
  roundsSchema,
} from "../../../engine/contest/match/match.ts";
import {
  type Conditions,
  conditionsSchema,
  defaultConditions,
} from "../../../engine/contest/rounds/conditions.ts";
import { programsSchema } from "../../../engine/contest/scenario.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { ContestRun, hasRounds } from "../contest_run.ts";
import {
  type BotRef,
  botRefSchema,
  builtInRef,
  type ContestStore,
  DRAFT_REF,
} from "../contest_store.ts";
import { matchReportSchema, playedSchema } from "../report_schemas.ts";

export interface MatchSetup {
  seats: BotRef[];
  conditions: Conditions;
  rounds: number;
  untilSure: boolean;
}

export interface NamedMatch extends MatchPlan {
  names: string[];
}

/** Enough for intervals that mean something, in a second or two. */
const FIRST_ROUNDS = 100;

const setupSchema = v.object({
  seats: v.array(botRefSchema),
  conditions: conditionsSchema,
  rounds: roundsSchema,
  untilSure: v.boolean(),
});

const planSchema = v.object({
  scenario: v.intersect([conditionsSchema, v.object({ programs: programsSchema })]),
  rounds: roundsSchema,
  untilSure: v.boolean(),
  names: v.array(v.string()),
});

export class MatchModel {
  readonly setup: Signal<MatchSetup>;
  readonly run: ContestRun<NamedMatch, MatchReport>;

  readonly plan: ReadonlySignal<NamedMatch> = computed(() => {
    const { seats, conditions, rounds, untilSure } = this.setup.value;
    const bots = this.store.resolveAll(seats);
    return {
      scenario: { ...conditions, programs: bots.map(({ text }) => text) },
      rounds: untilSure ? LIMITS.rounds : rounds,
      untilSure,
      names: bots.map(({ name }) => name),
    };
  });

  constructor(readonly store: ContestStore) {
    const { builtIns, game } = store;
    const rival = builtIns[builtIns.indexOf(store.starter) + 1];
    this.setup = store.signal("match/setup", setupSchema, {
      seats: [DRAFT_REF, builtInRef(rival)],
      conditions: defaultConditions(game),
      rounds: FIRST_ROUNDS,
      untilSure: false,
    }, "settings");
    const resultSchema = playedSchema<NamedMatch, MatchReport>(planSchema, matchReportSchema);
    this.run = new ContestRun<NamedMatch, MatchReport>(
      playMatch,
      store.work("match/result", resultSchema, { isWork: hasRounds }),
    );
  }
}
