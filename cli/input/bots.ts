import { entryError, withDistinctNames } from "../../engine/contest/entrant.ts";
import {
  type Conditions,
  conditionsSchema,
  defaultConditions,
} from "../../engine/contest/rounds/conditions.ts";
import {
  BATTLE_DESCRIPTORS,
  type BattleGameId,
  type GameId,
  isBattleGame,
  SETTING_NAMES,
} from "../../engine/descriptors.ts";
import { isError } from "../../engine/diagnostic.ts";
import { BATTLE_GAMES } from "../../engine/games.ts";
import { gameOfFile } from "../../engine/program_names.ts";
import { readShape } from "../../engine/schema.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import type { Invocation } from "../command.ts";
import { Failure, UsageFailure } from "../failure.ts";
import { CONDITION_FLAGS } from "../flags.ts";
import { describeAll, shortName } from "../terminal.ts";
import { leaveOut, type Loaded, loadPrograms, type Operand } from "./programs.ts";

/** The programs of all the operands, with distinct names. They must be for one game. */
export function loadAll(operands: Operand[], invocation: Invocation): Loaded[] {
  const named = operands.map(({ text }) => gameOfFile(text)).find(Boolean);
  const all: Loaded[] = [];
  for (const operand of operands) {
    try {
      all.push(...loadPrograms(operand, invocation, named ?? all[0]?.game));
    } catch (failure) {
      leaveOut(operand, failure, invocation);
    }
  }
  const otherGame = all.find(({ game }) => game !== all[0].game);
  if (otherGame) {
    throw new Failure(invocation.terminal.words.mixedGames(all[0].source, otherGame.source));
  }
  return withDistinctNames(all);
}

export function battleGameOf(game: GameId, { terminal }: Invocation): BattleGameId {
  if (!isBattleGame(game)) throw new Failure(terminal.words.notABattleGame);
  return game;
}

/** Reports every error of every bot before it fails. */
export function requireValid(bots: Loaded[], invocation: Invocation, cap?: number): void {
  const problems = bots.flatMap((bot) => {
    const { syntax } = BATTLE_GAMES[battleGameOf(bot.game, invocation)];
    const problem = entryError(bot.text, syntax, cap);
    const errors = syntax.parse(bot.text).diagnostics.filter(isError);
    return describeAll(
      errors.length > 0 || !problem ? errors : [problem],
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
  const { settings } = BATTLE_DESCRIPTORS[game];
  const foreign = SETTING_NAMES.find((name) => flags[name] !== undefined && !(name in settings));
  if (foreign) throw new UsageFailure(terminal.words.notForGame(`--${foreign}`, game));
  const given = CONDITION_FLAGS
    .flatMap((name) => flags[name] === undefined ? [] : [[name, flags[name]]]);
  const conditions = { ...defaultConditions(game), ...before, ...Object.fromEntries(given), game };
  return terminal.expect(readShape(conditionsSchema, conditions));
}

/** Names a bot that was made for other settings, unless the flags have chosen them. */
export function adviseOnSettings(bots: Loaded[], { flags, terminal }: Invocation): void {
  for (const { game, name, text } of bots) {
    const advice = isBattleGame(game) && BATTLE_VIEWS[game].advice;
    if (!advice || Object.keys(advice.settings).some((setting) => setting in flags)) continue;
    if (advice.suits(text)) return terminal.say(advice.inTerminal[terminal.lang](shortName(name)));
  }
}
