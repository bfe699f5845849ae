import { hillIn, HILLS } from "../../content/hills/catalog.ts";
import { printTournamentFile } from "../../engine/contest/tournament/files.ts";
import { admit, checkPlan, withNewcomers } from "../../engine/contest/tournament/plan.ts";
import {
  type Hill,
  playHill,
  reportOf,
  type TournamentReport,
} from "../../engine/contest/tournament/tournament.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { contestStrings } from "../../features/contests/report_strings.ts";
import type { Invocation } from "../command.ts";
import { Failure } from "../failure.ts";
import { hillTable } from "../hill_table.ts";
import { requireValid } from "../input/bots.ts";
import { readHill } from "../input/hills.ts";
import { loadPrograms, readOperands } from "../input/programs.ts";
import { interruptible } from "../interrupt.ts";
import { alignColumns } from "../terminal.ts";
import { openPool } from "../threads/pool.ts";

export default async function hills(invocation: Invocation): Promise<void> {
  const [id, ...bots] = invocation.operands;
  if (id === undefined) return await list(invocation);
  await place(await readHill(invocation.terminal, id), bots, invocation);
}

async function list({ flags, terminal }: Invocation): Promise<void> {
  const { lang } = terminal;
  if (!flags.json) {
    const rows = HILLS.map(({ id, name, about }) => [id, name[lang], about[lang]]);
    return terminal.print(...alignColumns(rows, [0, 1, 2]));
  }
  const plans = HILLS.map((hill) => ({ id: hill.id, plan: hillIn(hill, lang).plan }));
  await terminal.writeJson(`${JSON.stringify(plans)}\n`);
}

/** Plays only the newcomers' matches, and prints the table with them in it. */
async function place(before: Hill, operands: string[], invocation: Invocation): Promise<void> {
  const { flags, terminal } = invocation;
  const { conditions: { game }, cap } = before.plan;
  const { syntax } = BATTLE_GAMES[game];
  const bots = (await readOperands(operands, invocation))
    .flatMap((operand) => loadPrograms(operand, invocation, game));
  const stranger = bots.find((bot) => bot.game !== game);
  if (stranger) throw new Failure(terminal.words.hill.otherGame(stranger.source, game));
  requireValid(bots, invocation, cap);

  const { admitted } = admit(before.plan, syntax);
  const newcomers = bots.map(({ name, author, text }) => ({ name, ...author && { author }, text }));
  const plan = { ...before.plan, entrants: withNewcomers(admitted, newcomers) };
  terminal.expect(checkPlan(plan, syntax));
  const describe = ({ rounds, plannedRounds }: TournamentReport): string =>
    `${rounds} / ${plannedRounds}`;
  const pool = openPool("rounds", invocation);
  const { matches, report } = await interruptible((signal) =>
    playHill(plan, before, syntax, {
      pool,
      signal,
      onProgress: (report) => terminal.progress(() => describe(report())),
    })
  ).finally(() => pool.close());

  if (!report.complete) {
    terminal.say(contestStrings[terminal.lang].stopped(report.rounds, report.plannedRounds));
  }
  if (flags.json) return await terminal.writeJson(printTournamentFile(plan, report, matches));
  const order = reportOf(before, syntax).standings.map(({ entrant }) => admitted[entrant]);
  const ranksBefore = plan.entrants.map((entrant) => 1 + order.indexOf(entrant));
  terminal.print(...hillTable(plan, report, ranksBefore, terminal.lang));
}
