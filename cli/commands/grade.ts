import type { Job } from "../../engine/job.ts";
import { gradeProgram } from "../../engine/levels/grade.ts";
import {
  type Answer,
  chooseEntries,
  markOf,
  printGradebookCsv,
  readChat,
  type Row,
  type Skipped,
} from "../../engine/levels/gradebook.ts";
import { type Level, starsOf } from "../../engine/levels/level.ts";
import { decodeLink, hasLink } from "../../engine/links/mod.ts";
import { ALL_VIEWS } from "../../features/games.ts";
import { Report, reportStrings, samplesOf } from "../../features/homework/report.ts";
import { LEVEL_WORDS } from "../../features/level_words.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { labelOf } from "../input/bytes.ts";
import { loadLevel } from "../input/levels.ts";
import {
  linksIn,
  loadPrograms,
  type Operand,
  readOperand,
  withoutFolders,
} from "../input/programs.ts";
import { alignColumns, shortName, type Terminal } from "../terminal.ts";

export default async function grade(invocation: Invocation): Promise<void> {
  const { operands: [levelName, ...bots], flags, terminal } = invocation;
  if (bots.length === 0) throw new UsageFailure(terminal.words.needsAnswers);
  if (flags.json && flags.csv) throw new UsageFailure(terminal.words.flagsClash("--json", "--csv"));
  // One chat may hold both the level and the answers, and standard input can be read only once.
  const operands = new Map<string, Promise<Operand>>();
  const read = (name: string): Promise<Operand> =>
    operands.get(name) ?? operands.set(name, readOperand(name, invocation)).get(name)!;

  const { level, checksums } = await loadLevel(levelName, read, invocation);
  const { answers, isComplete } = await loadAnswers(level, bots, read, invocation);
  const { entries, skipped } = terminal.expect(chooseEntries(level, answers, {
    checksums: flags["any-level"] ? null : checksums,
    samples: samplesOf(ALL_VIEWS.find(({ id }) => id === level.game)!),
  }));
  for (const one of skipped) warn(one, terminal);
  if (skipped.some(({ reason }) => reason.code === "homework.other-level")) {
    terminal.say(terminal.words.useAnyLevel);
  }
  if (entries.length === 0) throw new Failure(terminal.words.noAnswers);

  const rows = entries.map((entry, index): Row => {
    const progress = `${index} / ${entries.length}`;
    const graded = withProgress(gradeProgram(level, entry.text), progress, terminal);
    return { ...entry, ...markOf(level, entry.text, graded) };
  });
  const words = LEVEL_WORDS[level.game][terminal.lang];
  const report = new Report(level, words, terminal.lang, (one) => terminal.word(one), shortName);
  if (flags.json) await terminal.writeJson(printJson(rows, report));
  else if (flags.csv) terminal.write(printGradebookCsv(rows, (row) => report.reason(row)));
  else terminal.print(...table(rows, report, terminal));
  if (!isComplete) throw new Failure();
}

/** What cannot be read is reported and left out. It is incomplete if that was a whole operand. */
async function loadAnswers(
  level: Level,
  names: string[],
  read: (name: string) => Promise<Operand>,
  invocation: Invocation,
): Promise<{ answers: Answer[]; isComplete: boolean }> {
  const { terminal } = invocation;
  const found: Answer[][] = [];
  let isComplete = true;
  for (const name of withoutFolders(names)) {
    try {
      const operand = await read(name);
      const links = linksIn(operand);
      found.push(
        links
          ? linkedAnswers(links, name, terminal)
          : loadPrograms(operand, invocation, level.game),
      );
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      terminal.say(failure.message);
      if (names.includes(name)) isComplete = false;
    }
  }
  return { answers: found.flat(), isComplete };
}

function linkedAnswers(text: string, name: string, terminal: Terminal): Answer[] {
  const source = labelOf(name);
  if (!hasLink(text)) terminal.expect(decodeLink(text), source);
  const { answers, damaged } = readChat(text);
  for (const { from, reason } of damaged) {
    warn({ from: from ? `${source}, “${from}”` : source, reason }, terminal, (whole) => whole);
  }
  return answers;
}

function warn({ from, reason }: Skipped, terminal: Terminal, shorten = shortName): void {
  terminal.say(`${shorten(from)}: ${terminal.words.severities.warning}: ${terminal.word(reason)}`);
}

function withProgress<T>(job: Job<T>, progress: string, terminal: Terminal): T {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
    terminal.progress(() => progress);
  }
}

function printJson(rows: readonly Row[], report: Report): string {
  const records = rows.map((row) => {
    const { name, author, passed, stars, size, time, versions, twins, isUnchanged } = row;
    const reason = report.reason(row) || null;
    return {
      name,
      author,
      passed,
      stars,
      size,
      time,
      versions,
      twins,
      unchanged: isUnchanged,
      reason,
    };
  });
  return `${JSON.stringify(records)}\n`;
}

function table(rows: readonly Row[], report: Report, { lang }: Terminal): string[] {
  const t = reportStrings[lang];
  const lines = rows.map((row) => [
    report.who(row),
    row.passed ? t.yes : t.no,
    `${row.stars}/${starsOf(report.level).length}`,
    String(row.size ?? "–"),
    [report.reason(row), ...report.remarks(row, rows)].join(" ").trim(),
  ]);
  return [
    report.level.title,
    "",
    ...alignColumns([[t.author, t.passed, t.stars, t.size, t.notes], ...lines], [0, 1, 4]),
    "",
    t.total(rows.filter(({ passed }) => passed).length, rows.length),
  ];
}
