// A friend's bot as a level: outscore it in a match with fixed seeds.
import { checksum } from "../../engine/checksum.ts";
import { defaultConditions } from "../../engine/contest/rounds/conditions.ts";
import type { BattleLevel } from "../../engine/levels/level.ts";
import { asMatch } from "../../engine/levels/match.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import type { BattleViews } from "../../platform/game_views.ts";
import type { Language } from "../../platform/language.ts";
import { tidyName } from "../library/names.ts";
import { authorOf } from "../library/records.ts";
import { tidyAuthor } from "../links/author.tsx";
import { challengeStrings } from "./strings.ts";

/** A link's name and author may be blank, or of any length. */
export function challengerOf({ game, name, text, author }: Program): Program {
  return { game, name: tidyName(name) || "?", text, author: tidyAuthor(author) || undefined };
}

/** The attempt is stored under it. A bot is the same challenge under any name. */
export function challengeId({ game, text }: Program): string {
  return `challenge/${checksum(`${game}\n${text}`)}`;
}

/** The bot that the player begins with: the first of `saved` that is theirs and can fight. */
export function ownBot<T extends Program>(
  saved: readonly T[],
  challenger: Program,
  { syntax }: BattleViews,
): T | undefined {
  return saved.find((bot) =>
    !authorOf(bot) && bot.text !== challenger.text && syntax.parse(bot.text).ok
  );
}

/** Without a bot of their own, the player gets the game's starter and its tools. */
export function challengeLevel(
  game: BattleViews,
  { name, text, author }: Program,
  own: NamedText | undefined,
  lang: Language,
): BattleLevel {
  const t = challengeStrings[lang];
  const { battles, tools, words } = game.challenge;
  const { game: _, seed: _seed, ...conditions } = defaultConditions(game.id);
  const advice = game.advice?.suits(text) ? game.advice : undefined;
  // In a task and in hints, a backtick would begin code.
  const plainName = name.replaceAll("`", "'");
  return {
    game: game.id,
    title: author ? t.from(author) : t.fromNobody,
    task: t.task(plainName, battles),
    hints: [...words[lang].hints, ...advice ? [t.advised(advice.onPage[lang](plainName))] : []],
    start: (own ?? words[lang].starter).text,
    ...!own && tools && { tools: [...tools] },
    opponents: [{ name, text }],
    options: { ...conditions, ...advice?.settings },
    ...asMatch({ seed: 1, barred: [{ name, text }] }, battles),
    speed: game.firstVisit.speed,
  };
}

/** The player's text as a program. One that the library has keeps its name and its author. */
export function answerOf(
  { game, name, text }: Program,
  saved: readonly Program[],
): Program {
  const kept = saved.find((bot) => bot.text === text);
  return kept ? { game, name: kept.name, text, author: authorOf(kept) } : { game, name, text };
}
