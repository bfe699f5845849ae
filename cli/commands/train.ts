import { appendFileSync, writeFileSync } from "node:fs";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { BREEDERS } from "../../engine/breeders.ts";
import { admit, type TournamentPlan } from "../../engine/contest/tournament/plan.ts";
import type { Breeder } from "../../engine/contest/trainer/breeder.ts";
import { evolve } from "../../engine/contest/trainer/evolve.ts";
import { finishTraining, type TrainingResult } from "../../engine/contest/trainer/finish.ts";
import {
  startTraining,
  type Training,
  type TrainingPlan,
} from "../../engine/contest/trainer/training.ts";
import { BATTLE_DESCRIPTORS } from "../../engine/descriptors.ts";
import { contestStrings, examWords, percent } from "../../features/contests/report_strings.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { battleGameOf, conditionsFor, loadAll, requireValid } from "../input/bots.ts";
import { fileFailure } from "../input/bytes.ts";
import { readHill } from "../input/hills.ts";
import { type Loaded, loadPrograms, type Operand, readOperands } from "../input/programs.ts";
import { interruptible } from "../interrupt.ts";
import { openPool } from "../threads/pool.ts";

export default async function train(invocation: Invocation): Promise<void> {
  const { flags, terminal } = invocation;
  const plan = await planOf(invocation);
  const breeder = BREEDERS[plan.conditions.game];
  const training = terminal.expect(startTraining(plan, breeder));
  // Reports a wrong path now rather than after the training.
  const unwritable = writeOutFile(appendFileSync, "", invocation);
  if (unwritable) throw unwritable;

  const result = await play(training, breeder, invocation);
  const unwritten = writeOutFile(writeFileSync, result.text, invocation);
  const diff = createTwoFilesPatch("start", "result", plan.start.text, result.text, "", "", {
    headerOptions: FILE_HEADERS_ONLY,
  });
  if (flags.json) {
    await terminal.writeJson(
      `${JSON.stringify({ conditions: plan.conditions, ...result, diff })}\n`,
    );
  } else {
    if (plan.start.text.trim() !== breeder.blank.trim()) terminal.say(...diff.split(/\r?\n/));
    if (!flags.out || unwritten) terminal.write(result.text);
    terminal.say(...examWords(result.exam, terminal.lang));
  }
  if (unwritten) throw new Failure(`${unwritten.message} ${terminal.words.printedInstead}`);
}

/** Writes to `--out`, if that is given, and returns the failure if it cannot. */
function writeOutFile(
  write: (path: string, text: string) => void,
  text: string,
  { flags: { out }, terminal }: Invocation,
): Failure | undefined {
  try {
    if (out) write(out, text);
  } catch (cause) {
    return fileFailure(out!, cause, terminal);
  }
}

async function planOf(invocation: Invocation): Promise<TrainingPlan> {
  const { operands, flags, terminal } = invocation;
  const hill = flags.hill ? (await readHill(terminal, flags.hill)).plan : undefined;
  const all = await readOperands([...operands, ...flags.against ?? []], invocation);
  const rivals = hill ? loadForHill(all, hill, invocation) : loadAll(all, invocation);
  const anyGame = hill?.conditions.game ?? rivals[0]?.game ?? flags.game;
  if (!anyGame) throw new UsageFailure(terminal.words.needsStart);
  const game = battleGameOf(anyGame, invocation);
  const cap = flags.cap ?? hill?.cap;
  const start = rivals.splice(0, operands.length > 0 ? 1 : 0);
  requireValid(start, invocation, cap);
  requireValid(rivals, invocation);
  if (flags["self-play"] && rivals.length > 0) {
    throw new UsageFailure(terminal.words.flagsClash("--self-play", rivals[0].source));
  }
  const breeder = BREEDERS[game];
  const text = start[0]?.text ?? breeder.blank;
  const usual = hill
    ? admit(hill, breeder.syntax).admitted.map(({ text }) => text)
    : BATTLE_VIEWS[game].builtIns.map(({ text }) => text.en);
  return {
    conditions: conditionsFor(game, invocation, hill?.conditions),
    start: { text, locked: lockedParts(breeder.parts(text), invocation) },
    opponents: rivals.length > 0 || flags["self-play"] ? rivals.map(({ text }) => text) : usual,
    groupSize: flags.group ?? hill?.groupSize,
    generations: flags.generations ?? BATTLE_DESCRIPTORS[game].defaults.generations,
    cap,
    examRounds: flags.rounds,
  };
}

function loadForHill(
  operands: Operand[],
  { conditions: { game } }: TournamentPlan,
  invocation: Invocation,
): Loaded[] {
  const { flags, terminal } = invocation;
  const { otherGame } = terminal.words.hill;
  if (flags.game && flags.game !== game) throw new UsageFailure(otherGame("--game", game));
  const bots = operands.flatMap((operand) => loadPrograms(operand, invocation, game));
  const stranger = bots.find((bot) => bot.game !== game);
  if (stranger) throw new Failure(otherGame(stranger.source, game));
  return bots;
}

/** A range of lines may take in comments and blank lines, but must not run past the program. */
function lockedParts(parts: number[], { flags: { lock = [] }, terminal }: Invocation): number[] {
  const locked = parts.filter((part) => lock.includes(part + 1));
  const invalid = lock.find((number) =>
    locked.length === 0 || number < 1 || number > parts.at(-1)! + 1
  );
  if (invalid !== undefined) throw new UsageFailure(terminal.words.noSuchPart(invalid));
  return locked;
}

async function play(
  start: Training,
  breeder: Breeder,
  invocation: Invocation,
): Promise<TrainingResult> {
  const { terminal } = invocation;
  const { lang } = terminal;
  const words = contestStrings[lang];
  const pool = openPool("rounds", invocation);
  const describe = ({ history, plan }: Training): string =>
    `${words.generation(history.length, plan.generations)}  ${percent(history.at(-1)!, lang)}`;
  try {
    const training = await interruptible((signal) =>
      evolve(start, breeder, {
        pool,
        signal,
        onGeneration: (training) => terminal.progress(() => describe(training)),
      })
    );
    if (training.history.length < start.plan.generations) terminal.say(terminal.words.stopping);
    return await interruptible((signal) =>
      finishTraining(training, breeder, {
        pool,
        signal,
        onPruning: (done) => terminal.progress(() => `${words.pruning}  ${percent(done, lang)}`),
      })
    );
  } finally {
    pool.close();
  }
}
