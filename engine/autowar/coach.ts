// What an army loses, in one unit: energy, as a share of the 2 that every robot could earn in every
// tick. Growth compounds until the room runs out, so a tick weighs as much as the field is empty,
// however large the army is.
import type { Ledger } from "../contest/coach/ledger.ts";
import { reviewRounds } from "../contest/coach/review.ts";
import type {
  Finding,
  Observer,
  Review,
  ReviewPlan,
  RoundScale,
  Sighting,
  Tally,
} from "../contest/coach/types.ts";
import type { Moment } from "../contest/game.ts";
import type { Job } from "../job.ts";
import type { AutoWarBattle } from "./battle.ts";
import { type Letter, TICK_UNITS } from "./commands.ts";
import { countStep, emptyProfiles } from "./debug/profile.ts";
import { totalsOf } from "./result.ts";
import { RULES } from "./rules.ts";
import type { ArmyFault, ArmyProfile, Profile, Step } from "./types.ts";

/** A smaller cost is not mentioned. Even the best bots spend a tenth of their time on turning. */
const SMALLEST_COST = { usual: 0.15, beaten: 0.05 };
/** A bot is beaten if it has more than so many losses to a win. */
const BEATEN = 3;
const INCOME = RULES.moveGain;

/** A tick in which a robot earns nothing is blamed on its first command of the earliest kind. */
const IDLE_KINDS = ["turning", "jumping", "asking"] as const;
const IDLE_RANKS: Partial<Record<Letter, number>> = { L: 0, R: 0, B: 0, W: 0, G: 1, C: 1, Q: 1 };
const ASKING = 2;

export function reviewArmy(
  battle: AutoWarBattle,
  plan: ReviewPlan,
): Job<Review<ArmyFault, ArmyProfile>> {
  return reviewRounds(battle, (ledger) => new ArmyObserver(battle, ledger), plan);
}

class ArmyObserver implements Observer<ArmyFault, ArmyProfile> {
  readonly #battle: AutoWarBattle;
  readonly #ledger: Ledger<ArmyFault>;
  readonly #profiles: Profile[];
  #hasAttacked = false;

  #tick = -1;
  /** One robot's part of the army in this tick. */
  #weight = 0;
  /** The weight of the ticks that the army has lived in this round. */
  #ticks = 0;
  /** Of the turn under way. */
  #units = 0;
  #blamed: { rank: number; command: number; sighting: Sighting } | null = null;

  constructor(battle: AutoWarBattle, ledger: Ledger<ArmyFault>) {
    this.#battle = battle;
    this.#ledger = ledger;
    this.#profiles = emptyProfiles(battle);
    this.#profiles[0].sources.start = 0;
  }

  beginRound(): void {
    this.#profiles[0].sources.start += totalsOf(this.#battle.world)[0].energy;
    this.#tick = -1;
    this.#ticks = this.#units = 0;
    this.#blamed = null;
  }

  playStep(moment: Moment): void {
    if (moment.tick !== this.#tick) this.#beginTick(moment.tick);
    const step = this.#battle.playStep();
    if (!step) return;
    countStep(this.#profiles, step);
    if (step.team === 0) this.#watchOwn(step, { moment, actor: step.actor });
    else if (step.target?.team === 0 && !this.#hasAttacked) this.#watchBite(step, moment);
  }

  endRound(): RoundScale {
    const turns = 1 / (this.#ticks || 1);
    return { cost: turns / INCOME, turns };
  }

  select(findings: Finding<ArmyFault>[], { wins, losses }: Tally): Finding<ArmyFault>[] {
    const smallest = losses > BEATEN * wins ? SMALLEST_COST.beaten : SMALLEST_COST.usual;
    return findings.filter(({ kind, cost }) =>
      cost >= smallest &&
      (kind !== "no-attacks" || !this.#hasAttacked) &&
      (kind !== "no-division" || this.#profiles[0].births === 0)
    );
  }

  profile(): ArmyProfile {
    const { until: _, ...totals } = structuredClone(this.#profiles[0]);
    return totals;
  }

  #beginTick(tick: number): void {
    const { population, torus: { size } } = this.#battle.world;
    const army = this.#battle.sizeOf(0);
    const room = army && 1 - population / size ** 2;
    this.#tick = tick;
    this.#weight = army && room / army;
    this.#ticks += room;
  }

  #watchOwn(step: Step, sighting: Sighting): void {
    const { outcome, command, energyChange, letter } = step;
    // A full robot loses nothing by standing idle.
    const forgone = Math.min(INCOME, RULES.maxEnergy - (step.energy - energyChange));
    if (outcome.kind === "blocked") {
      const kind = outcome.ahead === "ally" ? "bumping" : "pushing";
      this.#charge(kind, command, forgone - energyChange, sighting);
    } else if (outcome.kind === "missed") {
      this.#charge(
        letter === "A" ? "missing" : "spilling",
        command,
        forgone - energyChange,
        sighting,
      );
    } else if (outcome.kind === "hit") this.#hasAttacked = true;
    else if (letter === "P") this.#watchRest(step, sighting);
    else if (letter !== "F" && letter !== "T") this.#watchIdle(step, forgone, sighting);
  }

  #watchRest({ command, energy }: Step, sighting: Sighting): void {
    if (this.#profiles[0].births > 0 || energy < RULES.divisionEnergy) return;
    this.#charge("no-division", command, INCOME, sighting);
  }

  #watchIdle(step: Step, forgone: number, sighting: Sighting): void {
    const rank = IDLE_RANKS[step.letter] ?? ASKING;
    if (!this.#blamed || rank < this.#blamed.rank) {
      this.#blamed = { rank, command: step.command, sighting };
    }
    this.#units += step.units + step.waited;
    if (this.#units < TICK_UNITS && step.energy > 0) return;
    const blamed = this.#blamed;
    this.#charge(IDLE_KINDS[blamed.rank], blamed.command, forgone, blamed.sighting);
    this.#units = 0;
    this.#blamed = null;
  }

  #watchBite({ target }: Step, moment: Moment): void {
    const { robot, energyChange } = target!;
    this.#charge("no-attacks", null, -energyChange, { moment, actor: robot });
  }

  #charge(kind: ArmyFault, command: number | null, energy: number, sighting: Sighting): void {
    this.#ledger.charge(kind, command, energy * this.#weight, this.#weight, sighting);
  }
}
