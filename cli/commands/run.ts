import { decodeLink } from "../../engine/links/mod.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { chunksOf, labelOf } from "../input/bytes.ts";
import type { InputLine } from "../input/lines.ts";
import { isLink } from "../input/programs.ts";
import { scenariosOf } from "../input/scenarios.ts";
import { openPool } from "../threads/pool.ts";

const SCENARIOS_PER_TASK = 16;

/** How far reading may run ahead of printing. It keeps memory flat on any length of input. */
const BACKLOG_PER_THREAD = 8;

export default async function run(invocation: Invocation): Promise<void> {
  const { operands, terminal } = invocation;
  if (operands.length === 0) throw new UsageFailure(terminal.words.needsFile);
  const pool = openPool("scenarios", invocation);
  const backlog: Promise<void>[] = [];
  let hasErrors = false;
  let printed = 0;

  async function printAfter(earlier: Promise<void> | undefined, texts: InputLine[]): Promise<void> {
    const [results] = await Promise.all([pool.play({ texts, language: terminal.lang }), earlier]);
    hasErrors ||= results.hasErrors;
    for (const { scenario, text } of results.notes) {
      terminal.say(terminal.words.scenarioNote(printed + scenario + 1, text));
    }
    printed += texts.length;
    await terminal.writeJson(results.lines);
  }

  try {
    for await (const texts of tasksOf(invocation)) {
      backlog.push(printAfter(backlog.at(-1), texts));
      if (backlog.length > pool.size * BACKLOG_PER_THREAD) await backlog.shift();
    }
  } finally {
    await backlog.at(-1);
    pool.close();
  }
  if (hasErrors) throw new Failure();
}

async function* tasksOf(invocation: Invocation): AsyncGenerator<InputLine[]> {
  const { operands, terminal } = invocation;
  for (const operand of operands) {
    const source = isLink(operand)
      ? [[linkedScenario(operand, invocation)]]
      : scenariosOf(chunksOf(operand, terminal));
    let isEmpty = true;
    for await (const texts of source) {
      isEmpty &&= texts.length === 0;
      while (texts.length > 0) yield texts.splice(0, SCENARIOS_PER_TASK);
    }
    if (isEmpty) throw new Failure(`${labelOf(operand)}: ${terminal.words.noScenarios}`);
  }
}

function linkedScenario(link: string, { terminal }: Invocation): string {
  const payload = terminal.expect(decodeLink(link), labelOf(link));
  if (payload.kind === "battle") return JSON.stringify(payload.scenario);
  throw new Failure(`${labelOf(link)}: ${terminal.words.notABattleLink}`);
}
