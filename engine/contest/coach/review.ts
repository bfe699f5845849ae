import type { Job } from "../../job.ts";
import { roundSeed } from "../../random.ts";
import { EFFORT_PER_MILLISECOND, SliceMeter } from "../effort.ts";
import { type Battle, momentOf } from "../game.ts";
import { Ledger } from "./ledger.ts";
import type { Observer, Review, ReviewPlan, Tally } from "./types.ts";

export const REVIEW_ROUNDS = 100;

/** What a page asks for. The seed is that of the live score's rounds. */
export const QUICK_REVIEW: ReviewPlan = {
  seed: 0,
  rounds: REVIEW_ROUNDS,
  effort: 120 * EFFORT_PER_MILLISECOND,
};

/** No round may take more than this share of the plan's effort. */
const ROUND_SHARE = 0.25;

/** Plays a match's rounds step by step, while a game's observer watches team 0. */
export function* reviewRounds<Kind extends string, Profile>(
  battle: Battle,
  observe: (ledger: Ledger<Kind>) => Observer<Kind, Profile>,
  { seed: matchSeed, rounds, effort = Infinity, signal }: ReviewPlan,
): Job<Review<Kind, Profile>> {
  const ledger = new Ledger<Kind>();
  const observer = observe(ledger);
  const tally: Tally = { rounds: 0, wins: 0, losses: 0, cutShort: 0 };
  const slice = new SliceMeter(battle);
  do {
    const round = tally.rounds;
    const seed = roundSeed(matchSeed, round);
    const effortLimit = battle.effort + ROUND_SHARE * effort;
    battle.restart(seed);
    observer.beginRound();
    while (battle.ending === null && battle.effort < effortLimit) {
      observer.playStep(momentOf(battle));
      if (!slice.isDue()) continue;
      yield Math.min(1, Math.max(round / rounds, battle.effort / effort));
      if (signal?.aborted) break;
    }
    const { winner, scores } = battle.standing();
    const isLost = scores[0] < Math.max(...scores) || (scores.length === 1 && !battle.isAlive(0));
    ledger.endRound({ round, seed, isLost }, observer.endRound());
    tally.rounds++;
    tally.wins += +(winner === 0 && !isLost);
    tally.losses += +isLost;
    tally.cutShort += +(battle.ending === null);
    // A round of no ticks spends no effort, but a million of them take time.
    yield Math.min(1, Math.max(tally.rounds / rounds, battle.effort / effort));
  } while (tally.rounds < rounds && battle.effort < effort && !signal?.aborted);

  const findings = observer.select(ledger.findings(), tally).sort((a, b) => b.cost - a.cost);
  return { ...tally, findings, profile: observer.profile() };
}
