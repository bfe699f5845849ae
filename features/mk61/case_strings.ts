import type { KeyName } from "../../engine/mk61/keys.ts";
import type { Bilingual } from "../../platform/language.ts";

const en = {
  calculator: "Elektronika MK-61",
  display: (text: string) => `Display: ${text || "dark"}`,
  busy: "Display: the program is running",
  keys: "Keys",
  power: "Power",
  angle: "Angle unit",
  angles: { rad: "Radians", grad: "Grads", deg: "Degrees" },
  meanings: {
    "F": "yellow functions",
    "K": "blue functions",
    "FWD": "next step",
    "BACK": "previous step",
    "RTN": "return, or go to 00",
    "R/S": "run or stop",
    "RCL": "recall",
    "STO": "store",
    "GTO": "go to",
    "GSB": "call, or one instruction",
    "XY": "swap X and Y",
    "ENT": "enter",
    ".": "point",
    "CHS": "change sign",
    "EE": "exponent",
    "CX": "clear X",
  } as Partial<Record<KeyName, string>>,
};

const ru: typeof en = {
  calculator: "Электроника МК-61",
  display: (text) => `Индикатор: ${text || "погашен"}`,
  busy: "Индикатор: идёт счёт",
  keys: "Клавиши",
  power: "Питание",
  angle: "Единица измерения углов",
  angles: { rad: "Радианы", grad: "Грады", deg: "Градусы" },
  meanings: {
    "F": "жёлтые функции",
    "K": "голубые функции",
    "FWD": "следующий шаг",
    "BACK": "предыдущий шаг",
    "RTN": "возврат или переход на 00",
    "R/S": "стоп или пуск",
    "RCL": "вызов из памяти",
    "STO": "запись в память",
    "GTO": "безусловный переход",
    "GSB": "подпрограмма или одна команда",
    "XY": "обмен X и Y",
    "ENT": "ввод",
    ".": "запятая",
    "CHS": "смена знака",
    "EE": "ввод порядка",
    "CX": "сброс X",
  },
};

export const caseStrings: Bilingual<typeof en> = { en, ru };
