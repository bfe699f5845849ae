import { SYNTAXES } from "../../engine/syntaxes.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { loadPrograms, readOperand, withoutFolders } from "../input/programs.ts";
import { describeAll } from "../terminal.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { operands, terminal } = invocation;
  if (operands.length === 0) throw new UsageFailure(terminal.words.needsFile);
  let isValid = true;
  for (const operand of withoutFolders(operands)) {
    try {
      await checkOperand(operand, invocation);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      if (failure.message) terminal.say(failure.message);
      isValid = false;
    }
  }
  if (!isValid) throw new Failure();
}

async function checkOperand(operand: string, invocation: Invocation): Promise<void> {
  const { terminal } = invocation;
  const programs = loadPrograms(await readOperand(operand, invocation), invocation);
  const results = programs.map((program) => {
    const syntax = SYNTAXES[program.game];
    const parsed = syntax.parse(program.text);
    terminal.say(...describeAll(parsed.diagnostics, program, terminal));
    if (parsed.ok) terminal.write(syntax.print(parsed.value));
    return parsed;
  });
  if (!results.every(({ ok }) => ok)) throw new Failure();
}
