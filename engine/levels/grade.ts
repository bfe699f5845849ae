// Plays a level's trials with a program. It imports the engines, so no page may import it.
import { playFor, SLICE_EFFORT, SliceMeter } from "../contest/effort.ts";
import type { Battle, BattleGame, GameTypes } from "../contest/game.ts";
import { VerdictTracker } from "../contest/match/verdict.ts";
import { sharesOf } from "../contest/rounds/batch.ts";
import { BATTLE_DESCRIPTORS } from "../descriptors.ts";
import { accept, error, type Parsed, refuse, unwrap } from "../diagnostic.ts";
import { BATTLE_GAMES } from "../games.ts";
import { type Job, JobRunner, type Slice } from "../job.ts";
import { readKeyScript } from "../mk61/recording/key_script.ts";
import { playKeyTrial } from "../mk61/recording/record.ts";
import { keysOfLines } from "../mk61/recording/recording.ts";
import { roundSeed } from "../random.ts";
import { SYNTAXES } from "../syntaxes.ts";
import {
  type BattleLevel,
  boundsOf,
  type Grade,
  isBattleLevel,
  isOverCap,
  type Level,
  type MatchGrade,
  type MatchRule,
  neededTrials,
  type Requirement,
  starsOf,
  trialGoal,
  type TrialResult,
  trialScenario,
} from "./level.ts";
import { barredOriginal, WINNING_SHARE } from "./match.ts";

/** Checks what `readLevel` leaves to the engines: that each trial can be played. */
export function checkLevel(level: Level): Parsed<Level> {
  for (const trial of level.trials.keys()) {
    const read = isBattleLevel(level)
      ? BATTLE_GAMES[level.game].readScenario(trialScenario(level, trial, idleText(level)))
      : readKeyScript(keysOfLines(level.trials[trial]));
    if (!read.ok) {
      return refuse({
        ...error("level.bad-trial", { trial: trial + 1 }),
        cause: read.diagnostics[0],
      });
    }
  }
  return accept(level);
}

/** The starting text may have mistakes on purpose, so a program that has none stands in. */
function idleText({ game }: BattleLevel): string {
  return BATTLE_DESCRIPTORS[game].idleProgram;
}

/** Takes a level that `checkLevel` accepts. A text with mistakes gives its diagnostics. */
export function* gradeProgram(level: Level, text: string): Job<Parsed<Grade>> {
  const syntax = SYNTAXES[level.game];
  const parsed = syntax.parse(text);
  if (!parsed.ok) return parsed;

  const size = syntax.size(parsed.value);
  const played = isBattleLevel(level) && level.match
    ? yield* playAsMatch(level, level.match, text)
    : yield* playTrials(level, text);
  const { time, match } = played;
  const passed = time !== null && !isOverCap(level, size) && match?.copyOf === undefined;
  const isEarned = { solved: true, small: size <= level.small!, quick: time! <= level.quick! };
  const stars = passed ? starsOf(level).filter((star) => isEarned[star]) : [];
  return accept({ passed, stars, size, ...played });
}

type Played = Pick<Grade, "time" | "trials" | "match">;

function* playTrials(level: Level, text: string): Job<Played> {
  const trials: TrialResult[] = [];
  for (const trial of level.trials.keys()) {
    const done = trial / level.trials.length;
    yield done;
    trials.push(
      isBattleLevel(level)
        ? yield* playBattleTrial(level, trial, text, done)
        : playKeyTrial(level, trial, text),
    );
  }
  const times = trials.filter(({ missed }) => !missed).map(({ time }) => time);
  return { time: times.sort((a, b) => a - b).at(neededTrials(level) - 1) ?? null, trials };
}

/** Only a round's end counts, so each is played flat out, as in any match. */
function* playAsMatch(level: BattleLevel, rule: MatchRule, text: string): Job<Played> {
  const game = BATTLE_GAMES[level.game];
  const scenario = unwrap(game.readScenario(trialScenario(level, 0, text)));
  const battle = game.start(scenario);
  const meter = new SliceMeter(battle);
  const rounds = level.trials.length;
  const verdicts = new VerdictTracker(scenario.programs.length);
  const points = scenario.programs.map(() => 0);
  const trials: TrialResult[] = [];
  for (let round = 0; round < rounds; round++) {
    battle.restart(roundSeed(rule.seed, round));
    do {
      playFor(battle, SLICE_EFFORT);
      if (meter.isDue()) yield round / rounds;
    } while (battle.ending === null);
    const { winner, scores } = battle.standing();
    const shares = sharesOf(scores);
    verdicts.add(shares);
    shares.forEach((share, team) => points[team] += share);
    const { tick } = battle;
    const missed = winner === 0 ? null : error("goal.win", { found: 0, tick, least: 1 });
    trials.push({ missed, time: tick, end: tick });
  }

  const { kind, leader, runnerUp } = verdicts.finalVerdict();
  const rival = leader === 0 ? runnerUp : leader;
  const [share] = sharesOf([points[0], points[rival]]);
  // Over hundreds of rounds even 52:48 is significant, and one lucky change can give that.
  const isSure = kind === "better" && share >= WINNING_SHARE;
  const original = barredOriginal(rule, text, game.syntax);
  const match: MatchGrade = {
    shares: sharesOf(points),
    rival,
    lead: isSure ? "sure" : share > 0.5 ? "unsure" : "none",
    ...original && { copyOf: original.name },
  };
  return { time: isSure ? Math.max(...trials.map(({ time }) => time)) : null, trials, match };
}

/** Looks at the goal after every tick. */
function* playBattleTrial(
  level: BattleLevel,
  trial: number,
  text: string,
  progress: number,
): Job<TrialResult> {
  const game = BATTLE_GAMES[level.game];
  const scenario = unwrap(game.readScenario(trialScenario(level, trial, text)));
  const battle = game.start(scenario);
  const meter = new SliceMeter(battle);
  const goal = trialGoal(level, trial).map((requirement) => ({
    requirement,
    measure: measureOf(requirement, game, battle, scenario.programs.length),
    ...boundsOf(requirement),
  }));

  let heldFrom: number | undefined;
  for (;;) {
    battle.playTo(battle.tick + 1);
    // A result copies every robot or cell, so the measures that need one share it.
    let result: GameTypes["result"] | undefined;
    const resultNow = (): GameTypes["result"] => result ??= battle.result();
    const unmet = goal.map((part) => ({ ...part, found: part.measure(resultNow) }))
      .filter(({ found, least, most }) => found < least || found > most);
    const broken = unmet.find(({ requirement }) => requirement.always);
    heldFrom = unmet.length > 0 ? undefined : heldFrom ?? battle.tick;
    if (broken || battle.ending || (level.when === "ever" && unmet.length === 0)) {
      const end = battle.tick;
      if (unmet.length === 0) return { missed: null, time: heldFrom!, end };
      const { requirement: { measure }, found, least, most } = broken ?? unmet[0];
      const bound: Record<string, number> = found < least ? { least } : { most };
      return { missed: error(`goal.${measure}`, { found, tick: end, ...bound }), time: end, end };
    }
    if (meter.isDue()) yield progress;
  }
}

/** A number is far quicker to look up than a string. A level's coordinates are below 2²⁰. */
function cellKey(x: number, y: number): number {
  return x * 2 ** 20 + y;
}

function measureOf(
  { measure, cells = [] }: Requirement,
  game: BattleGame,
  battle: Battle<GameTypes>,
  teams: number,
): (result: () => GameTypes["result"]) => number {
  const marked = new Set(cells.map(([x, y]) => cellKey(x, y)));
  const enemies = Array.from({ length: teams - 1 }, (_, index) => index + 1);
  const common: Record<string, () => number> = {
    win: () => Number(battle.standing().winner === 0),
    own: () => battle.sizeOf(0),
    enemies: () => enemies.reduce((sum, team) => sum + battle.sizeOf(team), 0),
    ticks: () => battle.tick,
  };
  return common[measure] ??
    ((result) => game.measures[measure](result(), (x, y) => marked.has(cellKey(x, y))));
}

/** The worker's side of grading. Each call does a slice of work, and the page pulls the rest. */
export class GradingSession {
  readonly #jobs: JobRunner;

  constructor(clock: () => number) {
    this.#jobs = new JobRunner(clock);
  }

  grade(level: Level, text: string): Slice<Parsed<Grade>> {
    return this.#jobs.start("grade", gradeProgram(level, text));
  }

  resume(job: number): Slice<unknown> {
    return this.#jobs.resume(job);
  }
}
