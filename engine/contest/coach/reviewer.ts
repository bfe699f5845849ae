import type { Job } from "../../job.ts";
import { roundSeed } from "../../random.ts";
import { type Battle, type GameTypes, type History, momentOf, START } from "../game.ts";
import { Ledger } from "./ledger.ts";
import type { Observer, Review } from "./types.ts";

export const REVIEW_ROUNDS = 100;
const PAGE_EFFORT = 600_000;
const FEWEST_ROUNDS = 4;

export type Observe<T extends GameTypes, Kind extends string = string, Profile = unknown> = (
  battle: Battle<T>,
  scenario: T["scenario"],
  ledger: Ledger<Kind>,
) => Observer<T["step"], Kind, Profile>;

/** Plays a match's rounds step by step before a game's observer. */
export class Reviewer<T extends GameTypes, Kind extends string, Profile> {
  readonly #battle: Battle<T>;
  readonly #seed: number;
  readonly #ledger = new Ledger<Kind>();
  readonly #observer: Observer<T["step"], Kind, Profile>;
  readonly #counts = { rounds: 0, wins: 0, losses: 0, cutShort: 0 };
  effort = 0;

  /** The scenario's seed is the match's. */
  constructor(battle: Battle<T>, scenario: T["scenario"], observe: Observe<T, Kind, Profile>) {
    this.#battle = battle;
    this.#seed = scenario.seed;
    this.#observer = observe(battle, scenario, this.#ledger);
  }

  *playRound(progress: () => number, effort = Infinity): Job<void> {
    const battle = this.#battle;
    const round = this.#counts.rounds;
    const seed = roundSeed(this.#seed, round);
    const last = this.effort + effort;
    battle.restart(seed);
    this.#observer.beginRound();
    while (battle.ending === null && this.effort < last) {
      this.#observer.playStep(momentOf(battle));
      if (++this.effort % 5000 === 0) yield progress();
    }
    const { winner, scores } = battle.standing();
    const isLost = scores[0] < Math.max(...scores) || !battle.isAlive(0);
    this.#ledger.endRound({ round, seed, isLost }, this.#observer.endRound());
    this.#counts.rounds++;
    this.#counts.wins += +(winner === 0 && !isLost);
    this.#counts.losses += +isLost;
    this.#counts.cutShort += +(battle.ending === null);
  }

  review(): Review<Kind, Profile> {
    const findings = this.#observer.select(this.#ledger.findings(), this.#counts)
      .sort((a, b) => b.cost - a.cost);
    return { ...this.#counts, findings, profile: this.#observer.profile() };
  }
}

export function* reviewBattle<T extends GameTypes, Kind extends string, Profile>(
  history: History<T>,
  observe: Observe<T, Kind, Profile>,
): Job<Review<Kind, Profile>> {
  const reviewer = new Reviewer(yield* history.at(START), { ...history.scenario, seed: 0 }, observe);
  for (let round = 0; round < REVIEW_ROUNDS && reviewer.effort < PAGE_EFFORT; round++) {
    const progress = (): number => Math.max(round / REVIEW_ROUNDS, reviewer.effort / PAGE_EFFORT);
    yield* reviewer.playRound(progress, PAGE_EFFORT / FEWEST_ROUNDS);
  }
  return reviewer.review();
}
