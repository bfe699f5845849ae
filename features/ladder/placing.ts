// Where the player's bot would stand on a hill. It plays only its own matches.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { checksum } from "../../engine/checksum.ts";
import type { Syntax } from "../../engine/contest/game.ts";
import { countGroups } from "../../engine/contest/tournament/plan.ts";
import {
  type Hill,
  playHill,
  type TournamentReport,
} from "../../engine/contest/tournament/tournament.ts";
import type { NamedText } from "../../engine/program.ts";
import type { Language } from "../../platform/language.ts";
import { storedSignal } from "../../platform/store/stored_signal.ts";
import { BackgroundJob, throttle } from "../contests/contest_run.ts";
import type { Ladder } from "./ladder.ts";

const placeSchema = v.object({
  /** The checksum of the bot and the ladder that it is true of. */
  of: v.string(),
  rank: v.number(),
  /** The names of its neighbours in the table. */
  above: v.optional(v.string()),
  below: v.optional(v.string()),
  /** Its share of the points against each rung. */
  shares: v.array(v.nullable(v.number())),
});

export type Place = v.InferOutput<typeof placeSchema>;

const PROGRESS_MILLISECONDS = 200;

export class Placing extends BackgroundJob {
  /** From 0 to 1. */
  readonly done: Signal<number> = signal(0);
  readonly #place: Signal<Place | null>;
  /** The last run's matches, so that a stopped one goes on from where it was. */
  #played: Hill | undefined;

  constructor(
    private readonly ladder: Ladder,
    private readonly syntax: Syntax<unknown>,
    private readonly lang: Language,
  ) {
    super();
    this.#place = storedSignal(`${ladder.id}/place`, v.nullable(placeSchema), null);
  }

  /** Undefined unless this very text has been placed. */
  placeOf(text: string): Place | undefined {
    const place = this.#place.value;
    return place?.of === this.#checksum(text) ? place : undefined;
  }

  start(bot: NamedText): Promise<void> {
    this.done.value = 0;
    return this.run(async (options) => {
      const { findHill, hillIn } = await import("../../content/hills/catalog.ts");
      const hill = hillIn(findHill(this.ladder.id)!, this.lang);
      const { entrants, groupSize, rounds } = hill.plan;
      const plan = { ...hill.plan, entrants: [...entrants, bot] };
      const ownRounds = countGroups(entrants.length, groupSize - 1) * rounds;
      const soon = throttle(PROGRESS_MILLISECONDS);
      const onProgress = (report: () => TournamentReport): void =>
        soon(() => {
          const { rounds, plannedRounds } = report();
          this.done.value = 1 - (plannedRounds - rounds) / ownRounds;
        });
      const before = this.#played ?? hill;
      const { report, matches } = await playHill(plan, before, this.syntax, {
        ...options,
        onProgress,
      });
      this.#played = { plan, matches };
      if (report.complete) this.#place.value = { of: this.#checksum(bot.text), ...placeIn(report) };
    });
  }

  #checksum(text: string): string {
    return checksum(JSON.stringify([text, this.ladder]));
  }
}

/** The bot is the last entrant, after the hill's own, which come best first. */
function placeIn({ standings, matrix }: TournamentReport): Omit<Place, "of"> {
  const rowOf = (entrant: number): number => standings.findIndex((row) => row.entrant === entrant);
  const rungs = standings.length - 1;
  const own = rowOf(rungs);
  return {
    rank: standings[own].rank,
    above: standings[own - 1]?.name,
    below: standings[own + 1]?.name,
    shares: Array.from(
      { length: rungs },
      (_, rung) => matrix[own][rowOf(rungs - 1 - rung)]?.share ?? null,
    ),
  };
}
