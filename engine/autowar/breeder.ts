import { cached } from "../contest/scenario.ts";
import { type Breeder, indicesWhere } from "../contest/trainer/breeder.ts";
import { unwrap } from "../diagnostic.ts";
import { readLines, writeLines } from "./breeder_lines.ts";
import { mutate } from "./breeder_mutations.ts";
import { layOut, simplifications, tidy } from "./breeder_tidy.ts";
import { autowarSyntax, printCommand } from "./syntax.ts";

const COMMAND_PENALTY = 0.001;
/** For each different command. A run of equal ones is nearly as easy to read as one. */
const VARIETY_PENALTY = 0.002;

/** Each mutant is read to be checked and to be weighed. */
const parse = cached(autowarSyntax.parse);

export const autowarBreeder: Breeder = {
  syntax: { ...autowarSyntax, parse },
  blank: "P\n",
  budget: {
    weightingRounds: 3,
    weightedOpponents: 5,
    mutantCount: 8,
    screening: { broods: 5, mutantCount: 32, rounds: 2, ticks: 120, keep: 20 },
    stages: [
      { rounds: 4, ticks: 400, keep: 10 },
      { rounds: 12, ticks: 400, keep: 4 },
      { rounds: 24, ticks: 600, keep: 2 },
      { rounds: 32, ticks: 1000, keep: 2 },
    ],
    minOpponentRounds: 2,
    pruningRounds: 160,
    pruningTicks: 600,
    pruningAttempts: 80,
    examRounds: 500,
  },
  parts: (text) =>
    indicesWhere(
      readLines({ text, locked: [] }),
      ({ commands, label }) => commands.length > 0 || label !== null,
    ),
  mutate: (candidate, random, cap) => writeLines(tidy(mutate(readLines(candidate), random, cap))),
  simplifications,
  layOut,
  sizePenalty(text): number {
    const words = unwrap(parse(text)).commands.map(printCommand);
    return COMMAND_PENALTY * words.length + VARIETY_PENALTY * new Set(words).size;
  },
};
