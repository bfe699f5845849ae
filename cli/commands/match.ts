import {
  battleLink,
  DEFAULT_ROUNDS,
  type MatchPlan,
  type MatchReport,
  playMatch,
  roundScenario,
} from "../../engine/contest/match/match.ts";
import type { Estimate } from "../../engine/contest/match/statistics.ts";
import { MAX_TEAMS } from "../../engine/contest/scenario.ts";
import { LIMITS } from "../../engine/limits.ts";
import {
  growthRows,
  marginRows,
  marginStrings,
  usualStalemate,
} from "../../features/contests/match/margin_strings.ts";
import {
  contestStrings,
  decimal,
  interval,
  percent,
  verdictWords,
} from "../../features/contests/report_strings.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import type { Invocation } from "../command.ts";
import { UsageFailure } from "../failure.ts";
import {
  adviseOnSettings,
  battleGameOf,
  conditionsFor,
  loadAll,
  requireValid,
} from "../input/bots.ts";
import { readOperands } from "../input/programs.ts";
import { interruptible } from "../interrupt.ts";
import { alignColumns, shortName } from "../terminal.ts";
import { openPool } from "../threads/pool.ts";
import { addressOf } from "./link.ts";

export default async function match(invocation: Invocation): Promise<void> {
  const { operands, flags, terminal } = invocation;
  const bots = loadAll(await readOperands(operands, invocation), invocation);
  if (bots.length < 2 || bots.length > MAX_TEAMS) {
    throw new UsageFailure(terminal.words.botCount(2, MAX_TEAMS, bots.length));
  }
  requireValid(bots, invocation, flags.cap);
  const conditions = conditionsFor(battleGameOf(bots[0].game, invocation), invocation);
  adviseOnSettings(bots, invocation);
  const names = bots.map(({ name }) => name);
  const plan: MatchPlan = {
    scenario: { ...conditions, programs: bots.map(({ text }) => text) },
    rounds: flags.rounds ?? (flags["until-sure"] ? LIMITS.rounds : DEFAULT_ROUNDS),
    untilSure: flags["until-sure"],
  };
  const report = await play(plan, names.map(shortName), invocation);
  if (flags.json) {
    const teams = report.teams.map((team, index) => ({ name: names[index], ...team }));
    return terminal.writeJson(`${JSON.stringify({ conditions, ...report, teams })}\n`);
  }
  terminal.print(...summary(plan, report, names, invocation));
}

function play(plan: MatchPlan, names: string[], invocation: Invocation): Promise<MatchReport> {
  const { lang } = invocation.terminal;
  const pool = openPool("rounds", invocation);
  const describe = ({ rounds, teams }: MatchReport): string =>
    [
      plan.untilSure ? contestStrings[lang].rounds(rounds) : `${rounds} / ${plan.rounds}`,
      ...teams.map(({ share }, team) => `${names[team]} ${percent(share.value, lang)}`),
    ].join("  ");
  return interruptible((signal) =>
    playMatch(plan, {
      pool,
      signal,
      onProgress: (report) => invocation.terminal.progress(() => describe(report())),
    })
  ).finally(() => pool.close());
}

function summary(
  plan: MatchPlan,
  report: MatchReport,
  names: string[],
  invocation: Invocation,
): string[] {
  const { lang, words } = invocation.terminal;
  const shared = contestStrings[lang];
  const withRange = (figure: string, estimate: Estimate): string =>
    `${figure} (${interval(estimate, lang)})`;
  const rows = report.teams.map((team, index) => [
    shortName(names[index]),
    withRange(String(team.wins), team.winRate),
    withRange(String(team.draws), team.drawRate),
    decimal(team.score, lang),
    withRange(percent(team.share.value, lang), team.share),
  ]);
  return [
    `${shared.rounds(report.rounds)}, ${words.seed(plan.scenario.seed)}. ${shared.intervals}`,
    ...(report.complete ? [] : [shared.stopped(report.rounds, plan.rounds)]),
    "",
    ...alignColumns(
      [[shared.bot, shared.wins, shared.draws, shared.score, shared.share], ...rows],
      [0],
    ),
    ...marginTables(plan, report, names, invocation),
    "",
    verdictWords(report.verdict, names.map(shortName), lang),
    ...(report.verdict.kind === "too-close" && !plan.untilSure ? [words.moreRounds] : []),
    ...roundsToWatch(plan, report, names, invocation),
  ];
}

function marginTables(
  { scenario }: MatchPlan,
  { margins, rounds }: MatchReport,
  names: string[],
  { terminal: { lang } }: Invocation,
): string[] {
  if (!margins) return [];
  const t = marginStrings[lang];
  const words = BATTLE_VIEWS[scenario.game].words[lang].margins;
  const table = (title: string, rows: string[][]): string[] => [
    "",
    ...alignColumns([[title, ...names.map(shortName)], ...rows], [0]),
  ];
  return [
    ...table(t.title, marginRows(margins, words, lang)),
    ...table(words.growth, growthRows(margins, lang)),
    ...(rounds > margins.measuredRounds ? [t.measured(words.size, margins.measuredRounds)] : []),
  ];
}

/** The first bot is taken to be the user's own. */
function roundsToWatch(
  { scenario }: MatchPlan,
  { teams: [{ worstLoss }], margins, rounds }: MatchReport,
  names: string[],
  { flags: { base }, terminal: { lang, words } }: Invocation,
): string[] {
  const t = marginStrings[lang];
  const lines: string[] = [];
  const add = (round: number, describe: (number: number, seed: number) => string): void => {
    const battle = roundScenario(scenario, round);
    lines.push(describe(round + 1, battle.seed));
    if (base) lines.push(addressOf(battleLink(battle, names), base, lang));
  };
  if (worstLoss) add(worstLoss.round, (...round) => words.worstLoss(shortName(names[0]), ...round));
  const stalemate = usualStalemate(margins, rounds);
  if (stalemate !== null) {
    lines.push(t.stalemates(margins!.stalemates, rounds));
    add(stalemate, t.firstStalemate);
  }
  return lines;
}
