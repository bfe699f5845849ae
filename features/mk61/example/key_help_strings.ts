import type { KeyDeed } from "../../../engine/mk61/rehearsal/types.ts";
import type { Bilingual } from "../../../platform/language.ts";

const en: Record<KeyDeed, string> = {
  number: "Types a number.",
  unfinished: "Waits for the next key.",
  recorded: "Is stored as a step of the program.",
  programming: "Enters programming mode.",
  calculating: "Goes back to calculating.",
  rewind: "Sets the program to step 00.",
  start: "Starts the program.",
  singleStep: "Executes one step of the program, and updates X2.",
  move: "Moves to another step of the program.",
  finished: "Finishes the command.",
};

const ru: typeof en = {
  number: "Набирает число.",
  unfinished: "Ждёт следующей клавиши.",
  recorded: "Записывается в программу.",
  programming: "Включает режим программирования.",
  calculating: "Возвращает к вычислениям.",
  rewind: "Ставит программу на шаг 00.",
  start: "Запускает программу.",
  singleStep: "Выполняет один шаг программы и обновляет X2.",
  move: "Переходит к другому шагу программы.",
  finished: "Завершает команду.",
};

/** What keys do where they do not simply execute an opcode. */
export const keyHelp: Bilingual<typeof en> = { en, ru };
