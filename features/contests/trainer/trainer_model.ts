import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { BREEDERS } from "../../../engine/breeders.ts";
import {
  type Conditions,
  conditionsSchema,
  defaultConditions,
} from "../../../engine/contest/rounds/conditions.ts";
import type { Venue } from "../../../engine/contest/rounds/scheduler.ts";
import type { Breeder, Specimen } from "../../../engine/contest/trainer/breeder.ts";
import { evolve } from "../../../engine/contest/trainer/evolve.ts";
import { type Graduate, graduate } from "../../../engine/contest/trainer/finish.ts";
import {
  MAX_GENERATIONS,
  relock,
  specimenSchema,
  startTraining,
  type Training,
  trainingSchema,
} from "../../../engine/contest/trainer/training.ts";
import type { Parsed } from "../../../engine/diagnostic.ts";
import { Activity, atMostEvery } from "../contest_run.ts";
import { type Bench, builtInSeat, DRAFT_SEAT, type Seat, seatSchema } from "../contest_store.ts";
import { graduateSchema } from "../report_schemas.ts";

export interface TrainerSetup {
  start: Seat;
  fromNothing: boolean;
  /** They hold only while the start has this text. */
  locks: Specimen;
  opponents: Seat[];
  conditions: Conditions;
  generations: number;
  cap?: number;
}

export interface Session {
  /** The start's name, or empty for a start from nothing. */
  name: string;
  opponentNames: string[];
  training: Training;
  result: Graduate | null;
}

export type Phase = "setup" | "evolving" | "paused" | "finishing" | "done";

/** Fewer than on the command line: a page is watched, may be on a phone, and more is one tap away. */
const FIRST_GENERATIONS = 30;
const KEEP_MILLISECONDS = 3000;

const setupSchema = v.object({
  start: seatSchema,
  fromNothing: v.boolean(),
  locks: specimenSchema,
  opponents: v.array(seatSchema),
  conditions: conditionsSchema,
  generations: v.number(),
  cap: v.optional(v.number()),
});

const sessionSchema = v.nullable(v.object({
  name: v.string(),
  opponentNames: v.array(v.string()),
  training: trainingSchema,
  result: v.nullable(graduateSchema),
}));

export class TrainerModel {
  readonly breeder: Breeder;
  readonly setup: Signal<TrainerSetup>;
  readonly activity: Activity = new Activity();
  /** From 0 to 1 while the result is pruned and tested. */
  readonly finishing: Signal<number | null> = signal(null);
  readonly #kept: Signal<Session | null>;
  readonly #live = signal<Session | null>(null);

  readonly session: ReadonlySignal<Session | null> = computed(() =>
    this.#live.value ?? this.#kept.value
  );

  readonly phase: ReadonlySignal<Phase> = computed(() => {
    if (!this.session.value) return "setup";
    if (this.finishing.value !== null) return "finishing";
    if (this.activity.running.value) return "evolving";
    return this.session.value.result ? "done" : "paused";
  });

  /** The best so far, or before a training its start. */
  readonly best: ReadonlySignal<Specimen> = computed(() => {
    if (this.session.value) return this.session.value.training.survivors[0];
    const { start, fromNothing, locks } = this.setup.value;
    const text = fromNothing ? this.breeder.blank : this.bench.botAt(start).text;
    return locks.text === text ? locks : { text, locked: [] };
  });

  /** The session that the settings would start. */
  readonly planned: ReadonlySignal<Parsed<Session>> = computed(() => {
    const { start, fromNothing, conditions, generations, cap } = this.setup.value;
    const rivals = this.bench.botsAt(this.setup.value.opponents);
    const opponents = rivals.map(({ text }) => text);
    const plan = { conditions, start: this.best.value, opponents, generations, cap };
    const training = startTraining(plan, this.breeder);
    if (!training.ok) return training;
    const name = fromNothing ? "" : this.bench.botAt(start).name;
    const opponentNames = rivals.map(({ name }) => name);
    return { ...training, value: { name, opponentNames, training: training.value, result: null } };
  });

  constructor(readonly bench: Bench) {
    this.breeder = BREEDERS[bench.game];
    this.setup = bench.stored<TrainerSetup>("trainer/setup", setupSchema, {
      start: DRAFT_SEAT,
      fromNothing: false,
      locks: { text: "", locked: [] },
      opponents: bench.builtIns.map(builtInSeat),
      conditions: defaultConditions(bench.game),
      generations: FIRST_GENERATIONS,
    }, "settings");
    this.#kept = bench.stored<Session | null>("trainer/session", sessionSchema, null);
  }

  /** Starts, resumes, or carries a finished training on for as many generations again. */
  train(): Promise<void> {
    const planned = this.planned.peek();
    const session = this.session.peek() ?? (planned.ok ? planned.value : null);
    if (!session) return Promise.resolve();
    const { plan, history } = session.training;
    const more = Math.min(MAX_GENERATIONS, history.length + this.setup.peek().generations);
    const generations = session.result ? more : plan.generations;
    this.#keep({
      ...session,
      training: { ...session.training, plan: { ...plan, generations } },
      result: null,
    });
    return this.activity.run(async (venue) => {
      await this.#evolve(venue);
      if (!venue.signal!.aborted) await this.#graduate(venue);
    });
  }

  /** Prunes and tests the best so far without waiting for the last generation. */
  finish(): Promise<void> {
    return this.activity.run((venue) => this.#graduate(venue));
  }

  /** Returns a way to undo it. */
  discard(): () => void {
    const session = this.session.peek();
    this.#keep(null);
    return () => this.session.peek() ?? this.#keep(session);
  }

  toggleLock(part: number): void {
    const { text, locked: before } = this.best.peek();
    const locked = before.includes(part) ? before.filter((at) => at !== part) : [...before, part];
    const session = this.session.peek();
    if (session) this.#keep({ ...session, training: relock(session.training, locked) });
    else this.setup.value = { ...this.setup.peek(), locks: { text, locked } };
  }

  async #evolve(venue: Venue): Promise<void> {
    const session = this.session.peek()!;
    const keep = atMostEvery(KEEP_MILLISECONDS);
    const onGeneration = (training: Training): void => {
      this.#live.value = { ...session, training };
      keep(() => this.#keep({ ...session, training }));
    };
    const training = await evolve(session.training, this.breeder, { ...venue, onGeneration });
    this.#keep({ ...session, training });
  }

  async #graduate(venue: Venue): Promise<void> {
    const session = this.session.peek()!;
    const onPruning = (done: number): void => void (this.finishing.value = done);
    onPruning(0);
    try {
      const result = await graduate(session.training, this.breeder, { ...venue, onPruning });
      this.#keep({ ...session, result });
    } finally {
      this.finishing.value = null;
    }
  }

  #keep(session: Session | null): void {
    this.#kept.value = session;
    this.#live.value = null;
  }
}
