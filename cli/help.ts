import { BATTLE_DESCRIPTORS, SETTING_NAMES, type SettingName } from "../engine/descriptors.ts";
import { BATTLE_VIEWS } from "../features/games.ts";
import type { Language } from "../platform/language.ts";
import { type CommandName, COMMANDS, COMMON_FLAGS } from "./command.ts";
import { type FlagName, FLAGS } from "./flags.ts";
import { cliHelp } from "./help_strings.ts";
import { alignColumns } from "./terminal.ts";

export const PROGRAM_NAME = "poligon";

export function generalHelp(language: Language): string {
  const words = cliHelp[language];
  return paragraphs(
    words.intro,
    `${words.usage} ${PROGRAM_NAME} COMMAND [--help]`,
    list(words.commandsTitle, Object.entries(words.commands)),
    flagList(COMMON_FLAGS, language),
    words.bots,
    words.exitCodes,
  );
}

export function commandHelp(name: CommandName, language: Language): string {
  const words = cliHelp[language];
  const { operands, flags } = COMMANDS[name];
  return paragraphs(
    `${words.usage} ${PROGRAM_NAME} ${name} ${operands}`,
    `${words.commands[name]}.`,
    flagList([...flags, ...COMMON_FLAGS], language),
    ...(operands.includes("LEVEL") ? [words.levels] : []),
    ...(operands.includes("BOT") ? [words.bots] : []),
  );
}

function flagList(names: readonly FlagName[], language: Language): string {
  const words = cliHelp[language];
  return list(
    words.flagsTitle,
    names.map((
      name,
    ) => [`--${name} ${FLAGS[name]?.placeholder ?? ""}`, describeFlag(name, language)]),
  );
}

function describeFlag(name: FlagName, language: Language): string {
  const games = Object.values(BATTLE_VIEWS).map(({ id, words }) => ({
    ...BATTLE_DESCRIPTORS[id],
    words: words[language],
  }));
  if (isSetting(name)) {
    return games.filter(({ settings }) => name in settings).map(({ settings, words }) =>
      `${words.shortName}: ${words.settings[name].flag} (${settings[name].default})`
    ).join("; ");
  }
  const text = cliHelp[language].flags[name];
  if (name !== "ticks" && name !== "generations") return text;
  const defaults = games.map(({ defaults, words }) => `${words.shortName}: ${defaults[name]}`);
  return `${text} (${defaults.join(", ")})`;
}

function isSetting(name: string): name is SettingName {
  return SETTING_NAMES.some((setting) => setting === name);
}

function list(title: string, rows: string[][]): string {
  return [title, ...alignColumns(rows, [0, 1])].join("\n  ");
}

function paragraphs(...texts: string[]): string {
  return `${texts.join("\n\n")}\n`;
}
