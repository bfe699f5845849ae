import { objectionTo, withDistinctNames } from "../../engine/contest/entrant.ts";
import type { Conditions } from "../../engine/contest/rounds/batch.ts";
import { isError } from "../../engine/diagnostic.ts";
import type { BattleGameId, GameId } from "../../engine/game_id.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { gameOfFile } from "../../engine/program_file.ts";
import { suggestsBest } from "../../engine/snakes/passport.ts";
import { snakesSyntax } from "../../engine/snakes/syntax.ts";
import type { Invocation } from "../command.ts";
import { describeAll } from "../describe.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { type Loaded, loadPrograms, type Operand } from "./programs.ts";

/** The programs of all the operands, with distinct names. They must be for one game. */
export async function loadAll(operands: Operand[], invocation: Invocation): Promise<Loaded[]> {
  const named = operands.map(({ text }) => gameOfFile(text)).find(Boolean);
  const all: Loaded[] = [];
  for (const operand of operands) {
    all.push(...await loadPrograms(operand, invocation, named ?? all[0]?.game));
  }
  const stranger = all.find(({ game }) => game !== all[0].game);
  if (stranger) {
    throw new Failure(invocation.terminal.words.mixedGames(all[0].source, stranger.source));
  }
  return withDistinctNames(all);
}

export function battleGameOf(game: GameId, { terminal }: Invocation): BattleGameId {
  if (game === "mk61") throw new Failure(terminal.words.notABattleGame);
  return game;
}

/** Reports every error of every bot before it fails. */
export function requireValid(bots: Loaded[], invocation: Invocation, cap?: number): void {
  const problems = bots.flatMap((bot) => {
    const { syntax } = BATTLE_GAMES[battleGameOf(bot.game, invocation)];
    const objection = objectionTo(bot.text, syntax, cap);
    const errors = syntax.parse(bot.text).diagnostics.filter(isError);
    return describeAll(
      errors.length > 0 || !objection ? errors : [objection],
      bot,
      invocation.terminal,
    );
  });
  if (problems.length === 0) return;
  invocation.terminal.say(...problems);
  throw new Failure();
}

/** The flags' conditions over `before`, with the game's defaults filled in. */
export function conditionsFor(
  game: BattleGameId,
  { flags, terminal }: Invocation,
  before?: Conditions,
): Conditions {
  const foreign = game === "snakes" ? "size" : "choice";
  if (flags[foreign]) throw new UsageFailure(terminal.words.notForGame(`--${foreign}`, game));
  const { seed, size, ticks, choice } = flags;
  const given = Object.entries({ seed, size, ticks, choice }).filter(([, set]) =>
    set !== undefined
  );
  const probe = { ...before, ...Object.fromEntries(given), game, programs: [BLANKS[game]] };
  const { programs: _, ...conditions } = terminal.expect(BATTLE_GAMES[game].readScenario(probe));
  return conditions;
}

/** Programs that are always valid, so that only the conditions are on trial. */
const BLANKS: Record<BattleGameId, string> = { autowar: "P", snakes: "" };

export function suggestChoice(bots: Loaded[], { flags, terminal }: Invocation): void {
  if (flags.choice) return;
  const classic = bots.find(({ game, text }) => {
    const snake = game === "snakes" ? snakesSyntax.parse(text) : undefined;
    return snake?.ok && suggestsBest(snake.value);
  });
  if (classic) terminal.say(terminal.words.suggestBest(classic.name));
}
