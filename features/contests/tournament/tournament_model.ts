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
import { type Bench, builtInSeat, DRAFT_SEAT, type Seat, seatSchema } from "../contest_store.ts";
import { playedSchema, tournamentReportSchema } from "../report_schemas.ts";
import type { Entries } from "./entries.ts";

export interface TournamentSetup extends Omit<TournamentPlan, "entrants"> {
  seats: Seat[];
}

const setupSchema = v.object({
  seats: v.array(seatSchema),
  conditions: conditionsSchema,
  groupSize: v.number(),
  rounds: roundsSchema,
  cap: v.optional(v.number()),
});

export class TournamentModel {
  readonly setup: Signal<TournamentSetup>;
  readonly run: ContestRun<TournamentPlan, TournamentReport>;

  readonly plan: ReadonlySignal<TournamentPlan> = computed(() => {
    const { seats, ...terms } = this.setup.value;
    return { ...terms, entrants: this.bench.botsAt(seats) };
  });

  /** The name under which the workshop's bot is entered, if it is. */
  readonly draftName: ReadonlySignal<string | undefined> = computed(() => {
    const seat = this.setup.value.seats.findIndex(({ from }) => from === "draft");
    return this.plan.value.entrants[seat]?.name;
  });

  constructor(readonly bench: Bench) {
    this.setup = bench.stored<TournamentSetup>("tournament/setup", setupSchema, {
      seats: [DRAFT_SEAT, ...bench.builtIns.map(builtInSeat)],
      conditions: defaultConditions(bench.game),
      groupSize: 2,
      rounds: BATTLE_DESCRIPTORS[bench.game].defaults.tournamentRounds,
    }, "settings");
    this.run = new ContestRun(
      (plan, venue) => playRoundRobin(plan, bench.syntax, venue),
      bench.stored("tournament/result", playedSchema(planSchema, tournamentReportSchema), null),
    );
  }

  seat(seats: Seat[]): void {
    this.setup.value = { ...this.setup.peek(), seats };
  }

  /** Enters those that are not in already under the same name, and returns how many that was. */
  enter(newcomers: readonly Seat[]): number {
    const { seats } = this.setup.peek();
    const keyOf = (seat: Seat): string => JSON.stringify(this.bench.botAt(seat));
    const present = new Set(seats.map(keyOf));
    const added = newcomers.filter((seat) => !present.has(keyOf(seat)));
    this.seat([...seats, ...added]);
    return added.length;
  }

  /** Enters the bots of a chat or of files, or takes over an exported tournament. */
  take({ bots, plan }: Entries, isInstead: boolean): number {
    if (plan) this.#adopt(plan);
    else if (isInstead && bots.length > 0) this.seat([]);
    return this.enter(bots.map((bot) => ({ from: "outside", ...bot })));
  }

  /** Watching a battle puts its first bot in the workshop, which must not cost the user's its seat. */
  keepDraftSeated(watched: string): void {
    if (watched === this.bench.botAt(DRAFT_SEAT).text) return;
    const { seats } = this.setup.peek();
    this.seat(seats.map((seat) => seat.from === "draft" ? this.bench.draftSeat() : seat));
  }

  #adopt({ entrants, conditions, ...terms }: TournamentPlan): void {
    this.setup.value = {
      ...terms,
      conditions: { ...defaultConditions(this.bench.game), ...conditions },
      seats: entrants.map((entrant) => ({ from: "outside", ...entrant })),
    };
  }
}
