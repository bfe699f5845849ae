import type { VNode } from "preact";
import type {
  Frame,
  FrameAction,
  KeyActionKind,
} from "../../../engine/mk61/recording/recording.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { word } from "../../../platform/wording.ts";
import { mk61Wording } from "../diagnostics.ts";
import { OPCODE_HELP } from "../opcode_strings.ts";

/** What the last key or instruction did. A note of unspecified behaviour replaces it. */
export function Commentary({ action, note }: { action: FrameAction; note: Frame["note"] }): VNode {
  const { lang } = useSite();
  const help = { ...OPCODE_HELP[lang], ...keyHelp[lang] };
  return (
    <>
      <code>{action.address && `${action.address}. `}{action.name}</code>
      {" — "}
      {note ? word(mk61Wording, note, lang) : help[action.kind]}
    </>
  );
}

const en: Record<KeyActionKind, string> = {
  number: "Types a number.",
  unfinished: "Waits for the next key.",
  recorded: "Is stored in the program.",
  programming: "Enters programming mode.",
  calculating: "Goes back to calculating.",
  rewind: "Goes to step 00.",
  start: "Starts the program.",
  singleStep: "Carries out one instruction, and copies X into X2.",
  moveCounter: "Moves to another step of the program.",
  finished: "Finishes the instruction.",
};

const ru: typeof en = {
  number: "Набирает число.",
  unfinished: "Ждёт следующей клавиши.",
  recorded: "Записывается в программу.",
  programming: "Включает режим программирования.",
  calculating: "Возвращает к вычислениям.",
  rewind: "Переходит на шаг 00.",
  start: "Запускает программу.",
  singleStep: "Выполняет одну команду и копирует X в X2.",
  moveCounter: "Переходит к другому шагу программы.",
  finished: "Завершает команду.",
};

/** What keys do where they do not simply execute an opcode. */
const keyHelp: Bilingual<typeof en> = { en, ru };
