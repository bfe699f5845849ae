import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type BenchmarkReport, isRungWon, playBenchmark } from "../../../engine/contest/ladder.ts";
import type { MatchReport } from "../../../engine/contest/match/match.ts";
import { BATTLE_DESCRIPTORS } from "../../../engine/descriptors.ts";
import type { NamedText } from "../../../engine/program.ts";
import { ContestRun, isSameBot } from "../contest_run.ts";
import {
  type BotRef,
  botRefSchema,
  builtInRef,
  type ContestStore,
  DRAFT_REF,
  namedTextSchema,
} from "../contest_store.ts";
import { benchmarkReportSchema, playedSchema } from "../report_schemas.ts";

/** A bot against some of the built-in ones. */
export interface Challenge {
  bot: NamedText;
  rungs: (NamedText & { id: string })[];
}

const challengeSchema = v.object({
  bot: namedTextSchema,
  rungs: v.array(v.object({ id: v.string(), name: v.string(), text: v.string() })),
});

export class LadderModel {
  readonly botRef: Signal<BotRef>;
  /** The most commands that may climb, or null for any number. */
  readonly cap: Signal<number | null>;
  /** The ids of the built-in bots that have been beaten. */
  readonly beaten: Signal<string[]>;
  readonly fight: ContestRun<Challenge, BenchmarkReport>;
  readonly benchmark: ContestRun<Challenge, BenchmarkReport>;
  /** The rung that is being fought. */
  readonly fighting: Signal<number | null> = signal(null);

  readonly bot: ReadonlySignal<NamedText> = computed(() => this.store.resolve(this.botRef.value));

  /** The lowest rung that is not won, or the number of rungs once all are. */
  readonly next: ReadonlySignal<number> = computed(() => {
    const { builtIns } = this.store;
    const next = builtIns.findIndex(({ id }) => !this.beaten.value.includes(id));
    return next < 0 ? builtIns.length : next;
  });

  constructor(readonly store: ContestStore) {
    this.botRef = store.signal("ladder/bot", botRefSchema, DRAFT_REF, "settings");
    const cap = BATTLE_DESCRIPTORS[store.game].cap.ladder ?? null;
    this.cap = store.signal("ladder/cap", v.nullable(v.number()), cap, "settings");
    this.beaten = store.signal("ladder/beaten", v.array(v.string()), [], "progress");
    const resultSchema = playedSchema(challengeSchema, benchmarkReportSchema);
    [this.fight, this.benchmark] = ["fight", "benchmark"].map((key) =>
      new ContestRun<Challenge, BenchmarkReport>(
        ({ bot, rungs }, options) =>
          playBenchmark(store.game, bot.text, rungs.map(({ text }) => text), options),
        // The seeds never change, so a bot's result is one press away and needs no way back.
        store.work(`ladder/${key}`, resultSchema, { isWork: () => false }),
        ({ complete }) => complete,
      )
    );
  }

  /** Returns whether the rung was won, or undefined if the fight was stopped. */
  async climb(rung: number): Promise<boolean | undefined> {
    const challenge = this.#challenge([rung]);
    this.fighting.value = rung;
    const report = await this.fight.start(challenge);
    this.fighting.value = null;
    if (!report) return undefined;
    if (!isRungWon(report.duels[0])) return false;
    this.beaten.value = [...new Set([...this.beaten.peek(), challenge.rungs[0].id])];
    return true;
  }

  async measure(): Promise<void> {
    await this.benchmark.start(this.#challenge([...this.store.builtIns.keys()]));
  }

  /** The present bot's latest duel with a rung, from a fight or from the benchmark. */
  duelWith(id: string): MatchReport | undefined {
    return [this.fight, this.benchmark].flatMap(({ shown: { value: played } }) => {
      if (!played || !this.isPresentBot(played.plan.bot)) return [];
      return played.report.duels[played.plan.rungs.findIndex((rung) => rung.id === id)] ?? [];
    }).find(({ rounds }) => rounds > 0);
  }

  isPresentBot({ text }: NamedText): boolean {
    return isSameBot(text, this.bot.value.text, this.store.builtIns);
  }

  #challenge(rungs: number[]): Challenge {
    const builtIns = rungs.map((rung) => this.store.builtIns[rung]);
    return {
      bot: this.bot.peek(),
      rungs: builtIns.map((rung) => ({ id: rung.id, ...this.store.resolve(builtInRef(rung)) })),
    };
  }
}
