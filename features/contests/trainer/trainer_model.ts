import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { BREEDERS } from "../../../engine/breeders.ts";
import {
  type Conditions,
  conditionsSchema,
  defaultConditions,
} from "../../../engine/contest/rounds/conditions.ts";
import type { RunOptions } from "../../../engine/contest/rounds/scheduler.ts";
import type { TournamentPlan } from "../../../engine/contest/tournament/plan.ts";
import type { Breeder, Candidate } from "../../../engine/contest/trainer/breeder.ts";
import { evolve } from "../../../engine/contest/trainer/evolve.ts";
import { finishTraining, type TrainingResult } from "../../../engine/contest/trainer/finish.ts";
import {
  candidateSchema,
  MAX_GENERATIONS,
  relock,
  startTraining,
  type Training,
  trainingSchema,
} from "../../../engine/contest/trainer/training.ts";
import type { Parsed } from "../../../engine/diagnostic.ts";
import { type ReplacedWork, replacedWork } from "../../../platform/store/replaced_work.ts";
import type { StoredWork } from "../../../platform/store/stored_work.ts";
import { BackgroundJob, throttle } from "../contest_run.ts";
import {
  type BotRef,
  botRefSchema,
  builtInRef,
  type ContestStore,
  DRAFT_REF,
} from "../contest_store.ts";
import { trainingResultSchema } from "../report_schemas.ts";

export interface TrainerSetup {
  start: BotRef;
  fromNothing: boolean;
  /** They hold only while the start has this text. */
  locks: Candidate;
  opponents: BotRef[];
  conditions: Conditions;
  groupSize?: number;
  generations: number;
  cap?: number;
}

export interface TrainingSession {
  /** The start's name, or empty for a start from nothing. */
  name: string;
  opponentNames: string[];
  training: Training;
  result: TrainingResult | null;
}

export type Phase = "setup" | "evolving" | "paused" | "finishing" | "done";

/** Fewer than on the command line: a page is watched, may be on a phone, and more is one tap away. */
const FIRST_GENERATIONS = 30;
const SAVE_MILLISECONDS = 3000;

const setupSchema = v.object({
  start: botRefSchema,
  fromNothing: v.boolean(),
  locks: candidateSchema,
  opponents: v.array(botRefSchema),
  conditions: conditionsSchema,
  groupSize: v.optional(v.number()),
  generations: v.number(),
  cap: v.optional(v.number()),
});

const sessionSchema = v.nullable(v.object({
  name: v.string(),
  opponentNames: v.array(v.string()),
  training: trainingSchema,
  result: v.nullable(trainingResultSchema),
}));

export class TrainerModel {
  readonly breeder: Breeder;
  readonly setup: Signal<TrainerSetup>;
  readonly job: BackgroundJob = new BackgroundJob();
  /** From 0 to 1 while the result is pruned and tested. */
  readonly finishing: Signal<number | null> = signal(null);
  readonly saved: StoredWork<TrainingSession | null>;
  readonly replacedOpponents: ReplacedWork<BotRef[]>;
  readonly #live = signal<TrainingSession | null>(null);

  readonly session: ReadonlySignal<TrainingSession | null> = computed(() =>
    this.#live.value ?? this.saved.value
  );

  readonly phase: ReadonlySignal<Phase> = computed(() => {
    if (!this.session.value) return "setup";
    if (this.finishing.value !== null) return "finishing";
    if (this.job.running.value) return "evolving";
    return this.session.value.result ? "done" : "paused";
  });

  /** The best so far, or before a training its start. */
  readonly best: ReadonlySignal<Candidate> = computed(() => {
    if (this.session.value) return this.session.value.training.survivors[0];
    const { start, fromNothing, locks } = this.setup.value;
    const text = fromNothing ? this.breeder.blank : this.store.resolve(start).text;
    return locks.text === text ? locks : { text, locked: [] };
  });

  /** The session that the settings would start. */
  readonly planned: ReadonlySignal<Parsed<TrainingSession>> = computed(() => {
    const { start, fromNothing, conditions, groupSize, generations, cap } = this.setup.value;
    const rivals = this.store.resolveAll(this.setup.value.opponents);
    const opponents = rivals.map(({ text }) => text);
    const plan = { conditions, start: this.best.value, opponents, groupSize, generations, cap };
    const training = startTraining(plan, this.breeder);
    if (!training.ok) return training;
    const name = fromNothing ? "" : this.store.resolve(start).name;
    const opponentNames = rivals.map(({ name }) => name);
    return { ...training, value: { name, opponentNames, training: training.value, result: null } };
  });

  constructor(readonly store: ContestStore) {
    this.breeder = BREEDERS[store.game];
    this.setup = store.signal<TrainerSetup>("trainer/setup", setupSchema, {
      start: DRAFT_REF,
      fromNothing: false,
      locks: { text: "", locked: [] },
      opponents: store.builtIns.map(builtInRef),
      conditions: defaultConditions(store.game),
      generations: FIRST_GENERATIONS,
    }, "settings");
    this.saved = store.work<TrainingSession>("trainer/session", sessionSchema, {
      isWork: Boolean,
      area: "settings",
    });
    this.replacedOpponents = replacedWork(`${store.game}/trainer/opponents`, v.array(botRefSchema));
  }

  /** Starts, resumes, or carries a finished training on for as many generations again. */
  train(): Promise<void> {
    const planned = this.planned.peek();
    const session = this.session.peek() ?? (planned.ok ? planned.value : null);
    if (!session) return Promise.resolve();
    const { plan, history } = session.training;
    const more = Math.min(MAX_GENERATIONS, history.length + this.setup.peek().generations);
    const training = { ...session.training, plan: { ...plan, generations: more } };
    if (session.result) this.open({ ...session, training, result: null });
    else this.#save(session);
    return this.job.run(async (options) => {
      await this.#evolve(options);
      if (!options.signal!.aborted) return this.#finish(options);
      const hasGrown = this.session.peek()!.training.history.length > history.length;
      if (session.result && !hasGrown) this.#save(session);
    });
  }

  /** Prunes and tests the best so far without waiting for the last generation. */
  finish(): Promise<void> {
    return this.job.run((options) => this.#finish(options));
  }

  /** Another training, or with null the settings. The present one can be brought back. */
  open(session: TrainingSession | null): void {
    // A job that failed may have left generations unsaved.
    this.#save(this.session.peek());
    this.saved.replace(session);
  }

  replaceOpponents(opponents: BotRef[]): void {
    const setup = this.setup.peek();
    if (setup.opponents.length > 0) this.replacedOpponents.keep(setup.opponents);
    this.setup.value = { ...setup, opponents };
  }

  /** Takes a hill's bots and rules. The seed stays, as it is no rule. */
  chooseHill({ entrants, conditions, groupSize, cap }: TournamentPlan): void {
    this.replaceOpponents(entrants.map(({ name, text }) => ({ from: "outside", name, text })));
    const setup = this.setup.peek();
    const { seed } = setup.conditions;
    this.setup.value = {
      ...setup,
      conditions: { ...defaultConditions(conditions.game), ...conditions, seed },
      groupSize,
      cap,
    };
  }

  toggleLock(part: number): void {
    const { text, locked: before } = this.best.peek();
    const locked = before.includes(part) ? before.filter((at) => at !== part) : [...before, part];
    const session = this.session.peek();
    if (session) this.#save({ ...session, training: relock(session.training, locked) });
    else this.setup.value = { ...this.setup.peek(), locks: { text, locked } };
  }

  async #evolve(options: RunOptions): Promise<void> {
    const session = this.session.peek()!;
    const save = throttle(SAVE_MILLISECONDS);
    const onGeneration = (training: Training): void => {
      this.#live.value = { ...session, training };
      save(() => this.#save({ ...session, training }));
    };
    const training = await evolve(session.training, this.breeder, { ...options, onGeneration });
    this.#save({ ...session, training });
  }

  async #finish(options: RunOptions): Promise<void> {
    const session = this.session.peek()!;
    const onPruning = (done: number): void => void (this.finishing.value = done);
    onPruning(0);
    try {
      const result = await finishTraining(session.training, this.breeder, {
        ...options,
        onPruning,
      });
      this.#save({ ...session, result });
    } finally {
      this.finishing.value = null;
    }
  }

  #save(session: TrainingSession | null): void {
    this.saved.value = session;
    this.#live.value = null;
  }
}
