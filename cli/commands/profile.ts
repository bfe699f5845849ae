import { setImmediate } from "node:timers/promises";
import { REVIEW_ROUNDS } from "../../engine/contest/coach/review.ts";
import type { Finding, Review } from "../../engine/contest/coach/types.ts";
import { withDistinctNames } from "../../engine/contest/entrant.ts";
import { battleLink } from "../../engine/contest/match/match.ts";
import type { MatchScenario } from "../../engine/contest/rounds/batch.ts";
import { MAX_TEAMS } from "../../engine/contest/scenario.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { contestStrings } from "../../features/contests/report_strings.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import { PROFILE_VIEWS } from "../../features/profiles.ts";
import { allClear, coachStrings } from "../../features/workshop/coach/strings.ts";
import { FINDINGS_SHOWN } from "../../features/workshop/coach/views.ts";
import type { Invocation } from "../command.ts";
import { UsageFailure } from "../failure.ts";
import {
  adviseOnSettings,
  battleGameOf,
  conditionsFor,
  loadAll,
  requireValid,
} from "../input/bots.ts";
import { type Loaded, readOperands } from "../input/programs.ts";
import { interruptible } from "../interrupt.ts";
import { alignColumns, shortName } from "../terminal.ts";
import { addressOf, pageAddress } from "./link.ts";

/** The work stops this often, to show progress and to handle Ctrl-C. */
const SLICE_MILLISECONDS = 20;

export default async function profile(invocation: Invocation): Promise<void> {
  const { flags, terminal } = invocation;
  const bots = await loadBots(invocation);
  requireValid(bots, invocation);
  const conditions = conditionsFor(battleGameOf(bots[0].game, invocation), invocation);
  adviseOnSettings(bots, invocation);
  const names = bots.map(({ name }) => name);
  const scenario = { ...conditions, programs: bots.map(({ text }) => text) };
  const planned = flags.rounds ?? REVIEW_ROUNDS;
  const review = await play(scenario, planned, invocation);
  const complete = review.rounds === planned && review.cutShort === 0;

  const { coach, tables } = PROFILE_VIEWS[conditions.game];
  const { lang, words } = terminal;
  const about = { text: bots[0].text, rounds: review.rounds, lang };
  if (flags.json) {
    const findings = review.findings.map((finding) => (
      { ...finding, text: coach.describe(finding, about), lesson: coach.lesson(finding) }
    ));
    const report = { conditions, names, complete, ...review, findings };
    return terminal.writeJson(`${JSON.stringify(report)}\n`);
  }

  const shared = contestStrings[lang];
  const [own, ...opponents] = names.map(shortName);
  const advice = review.findings.slice(0, FINDINGS_SHOWN).flatMap((finding, index) => [
    `${index + 1}. ${coach.describe(finding, about)}`,
    ...pointers(finding, scenario, names, invocation).map((line) => `   ${line}`),
  ]);
  terminal.print(
    `${words.against(own, opponents)}: ${shared.rounds(review.rounds)}, ${
      words.seed(conditions.seed)
    }.`,
    `${shared.wins}: ${review.wins}. ${shared.losses}: ${review.losses}.`,
    ...(complete ? [] : [shared.stopped(review.rounds - review.cutShort, planned)]),
    ...tables(review.profile, about)
      .flatMap(({ rows, textColumns }) => ["", ...alignColumns(rows, textColumns)]),
    "",
    coachStrings[lang].title,
    ...(advice.length > 0 ? advice : [allClear(review, lang)]),
  );
}

/** With no opponent named, the bot meets those of a first visit to the site. */
async function loadBots(invocation: Invocation): Promise<Loaded[]> {
  const operands = await readOperands(invocation.operands, invocation);
  const bots = loadAll(operands, invocation);
  if (bots.length < 1 || bots.length > MAX_TEAMS) {
    throw new UsageFailure(invocation.terminal.words.botCount(1, MAX_TEAMS, bots.length));
  }
  if (bots.length > 1) return bots;
  const game = battleGameOf(bots[0].game, invocation);
  const builtIns = BATTLE_VIEWS[game].firstVisit.opponents.map((id) => ({ text: `builtin:${id}` }));
  const flags = { ...invocation.flags, game };
  return withDistinctNames([...bots, ...loadAll(builtIns, { ...invocation, flags })]);
}

function play(scenario: MatchScenario, rounds: number, { terminal }: Invocation): Promise<Review> {
  const game = BATTLE_GAMES[scenario.game];
  return interruptible(async (signal) => {
    const plan = { seed: scenario.seed, rounds, signal };
    const job = game.review(unwrap(game.readScenario(scenario)), plan);
    for (let sliceEnd = 0;;) {
      const { done, value } = job.next();
      if (done) return value;
      if (performance.now() < sliceEnd) continue;
      terminal.progress(() => `${Math.round(value * rounds)} / ${rounds}`);
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
  });
}

/** Where to see a finding, and where to read about its cure. */
function pointers(
  finding: Finding,
  scenario: MatchScenario,
  names: string[],
  { flags: { base }, terminal: { lang, words } }: Invocation,
): string[] {
  const { round, seed, moment, actor } = finding.example;
  const link = { ...battleLink({ ...scenario, seed }, names), moment, selected: actor };
  const lesson = PROFILE_VIEWS[scenario.game].coach.lesson(finding);
  return [
    words.example(round + 1, seed, moment.tick + 1),
    ...(base ? [addressOf(link, base, lang)] : []),
    `${coachStrings[lang].lesson}: ${base ? pageAddress(lesson, base, lang) : `/${lang}${lesson}`}`,
  ];
}
