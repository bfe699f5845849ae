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
import { ContestRun } from "../contest_run.ts";
import { type Bench, builtInSeat, DRAFT_SEAT, type Seat, seatSchema } from "../contest_store.ts";
import { matchReportSchema, playedSchema } from "../report_schemas.ts";

export interface MatchSetup {
  seats: Seat[];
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
  seats: v.array(seatSchema),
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
    const bots = this.bench.botsAt(seats);
    return {
      scenario: { ...conditions, programs: bots.map(({ text }) => text) },
      rounds: untilSure ? LIMITS.rounds : rounds,
      untilSure,
      names: bots.map(({ name }) => name),
    };
  });

  constructor(readonly bench: Bench) {
    const { builtIns, game } = bench;
    const rival = builtIns[builtIns.indexOf(bench.starter) + 1];
    this.setup = bench.stored("match/setup", setupSchema, {
      seats: [DRAFT_SEAT, builtInSeat(rival)],
      conditions: defaultConditions(game),
      rounds: FIRST_ROUNDS,
      untilSure: false,
    }, "settings");
    const resultSchema = playedSchema<NamedMatch, MatchReport>(planSchema, matchReportSchema);
    this.run = new ContestRun(playMatch, bench.stored("match/result", resultSchema, null));
  }
}
