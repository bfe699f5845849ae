import type { Bilingual } from "../../../platform/language.ts";
import type { CommandHelp } from "../command_strings.ts";

const en = {
  tip: "Put the cursor on a command to see what it does and costs.",
  costs: ({ time, energy, jumps }: CommandHelp): string =>
    `Time: ${time}. Energy: ${energy}. Jumps ${jumps}.`,
  goToLabel: (label: string): string => `Go to the label ${label}`,
  breakHere: "Breakpoint on this command",
  commandKeys: "Command keys",
  undo: "Undo",
  redo: "Redo",
};

const ru: typeof en = {
  tip: "Поставьте курсор на команду, чтобы узнать, что она делает и сколько стоит.",
  costs: ({ time, energy, jumps }) => `Время: ${time}. Энергия: ${energy}. Переход — ${jumps}.`,
  goToLabel: (label) => `Перейти к метке ${label}`,
  breakHere: "Точка останова на этой команде",
  commandKeys: "Клавиши команд",
  undo: "Отменить",
  redo: "Повторить",
};

export const autowarEditorStrings: Bilingual<typeof en> = { en, ru };
