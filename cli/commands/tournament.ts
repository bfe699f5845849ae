import { DEFAULT_ROUNDS } from "../../engine/contest/match/match.ts";
import {
  printTournamentCsv,
  printTournamentFile,
  readTournamentFile,
} from "../../engine/contest/tournament/files.ts";
import { admit, checkPlan, type TournamentPlan } from "../../engine/contest/tournament/plan.ts";
import { playHill, type TournamentReport } from "../../engine/contest/tournament/tournament.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import {
  contestStrings,
  cycleWords,
  decimal,
  interval,
  percent,
} from "../../features/contests/report_strings.ts";
import type { Language } from "../../platform/language.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { adviseOnSettings, battleGameOf, conditionsFor, loadAll } from "../input/bots.ts";
import { labelOf } from "../input/bytes.ts";
import { jsonIn, type Operand, readOperands } from "../input/programs.ts";
import { interruptible } from "../interrupt.ts";
import { alignColumns, shortName } from "../terminal.ts";
import { openPool } from "../threads/pool.ts";

export default async function tournament(invocation: Invocation): Promise<void> {
  const { flags, terminal } = invocation;
  if (invocation.operands.length === 0) throw new UsageFailure(terminal.words.needsFile);
  if (flags.json && flags.csv) throw new UsageFailure(terminal.words.flagsClash("--json", "--csv"));
  const operands = await readOperands(invocation.operands, invocation, { leavesOutBadFiles: true });
  const plan = planOf(operands, invocation);
  const { syntax } = BATTLE_GAMES[plan.conditions.game];
  for (const { name, reason } of admit(plan, syntax).excluded) {
    const excluded = contestStrings[terminal.lang].excluded(shortName(name));
    terminal.say(`${excluded} ${terminal.word(reason)}`);
  }
  terminal.expect(checkPlan(plan, syntax));

  const pool = openPool("rounds", invocation);
  const describe = ({ rounds, plannedRounds, standings: [leader] }: TournamentReport): string =>
    `${rounds} / ${plannedRounds}  1. ${shortName(leader.name)}`;
  const { report, matches } = await interruptible((signal) =>
    playHill(plan, null, syntax, {
      pool,
      signal,
      onProgress: (report) => terminal.progress(() => describe(report())),
    })
  ).finally(() => pool.close());

  if (!report.complete) {
    terminal.say(contestStrings[terminal.lang].stopped(report.rounds, report.plannedRounds));
  }
  if (report.unplayed) {
    terminal.say(
      contestStrings[terminal.lang].unplayed(report.unplayed.map(shortName).join(", ")),
    );
  }
  if (flags.json) await terminal.writeJson(printTournamentFile(plan, report, matches));
  else if (flags.csv) terminal.write(printTournamentCsv(report));
  else terminal.print(...summary(plan, withShortNames(report), invocation));
}

/** Flags override what an exported tournament says. */
function planOf(operands: Operand[], invocation: Invocation): TournamentPlan {
  const { flags, terminal } = invocation;
  const json = operands.length === 1 && jsonIn(operands[0]);
  const plan = json
    ? terminal.expect(readTournamentFile(json), labelOf(operands[0].text))
    : newPlan(operands, invocation);
  return {
    ...plan,
    conditions: conditionsFor(plan.conditions.game, invocation, plan.conditions),
    groupSize: flags.group ?? plan.groupSize,
    rounds: flags.rounds ?? plan.rounds,
    cap: flags.cap ?? plan.cap,
  };
}

function newPlan(operands: Operand[], invocation: Invocation): TournamentPlan {
  const bots = loadAll(operands, invocation);
  // Every file was left out, and the reasons have been given.
  if (bots.length === 0) throw new Failure();
  adviseOnSettings(bots, invocation);
  return {
    conditions: { game: battleGameOf(bots[0].game, invocation), seed: 0 },
    entrants: bots.map(({ name, author, text }) => ({ name, ...author && { author }, text })),
    groupSize: 2,
    rounds: DEFAULT_ROUNDS,
  };
}

function withShortNames(report: TournamentReport): TournamentReport {
  const standings = report.standings.map((row) => ({ ...row, name: shortName(row.name) }));
  return { ...report, standings };
}

function summary(
  plan: TournamentPlan,
  report: TournamentReport,
  { terminal }: Invocation,
): string[] {
  const { lang } = terminal;
  const words = contestStrings[lang];
  const cycles = report.cycles.map((cycle) => `  ${cycleWords(cycle, report.standings, lang)}`);
  return [
    `${words.rounds(report.rounds)}, ${
      terminal.words.seed(plan.conditions.seed)
    }. ${words.intervals}`,
    "",
    ...standingsTable(report, lang),
    "",
    `${words.headToHead}. ${words.matrixNote}`,
    ...matrixTable(report),
    ...(cycles.length > 0 ? ["", `${words.cycles}:`, ...cycles] : []),
  ];
}

function standingsTable({ standings }: TournamentReport, lang: Language): string[] {
  const { bot, rating, wins, draws, losses, score, share } = contestStrings[lang];
  return alignColumns([
    ["", bot, rating, wins, draws, losses, score, share],
    ...standings.map((row) => [
      ...[row.rank, row.name, row.rating, row.wins, row.draws, row.losses].map(String),
      decimal(row.score, lang),
      `${percent(row.share.value, lang)} (${interval(row.share, lang)})`,
    ]),
  ], [1]);
}

function matrixTable({ standings, matrix }: TournamentReport): string[] {
  const numbers = standings.map((_, row) => String(row + 1));
  return alignColumns([
    ["", "", ...numbers],
    ...matrix.map((pairResults, row) => [
      numbers[row],
      standings[row].name,
      ...pairResults.map((pairResult) => pairResult ? (100 * pairResult.share).toFixed(0) : "·"),
    ]),
  ], [1]);
}
