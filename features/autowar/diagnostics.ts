import type { Values } from "../../engine/diagnostic.ts";
import type { Wording } from "../../platform/wording.ts";

type Sentence = (values: Values) => string;

/** A sentence, followed by the parser's guess at what was meant if it has one. */
function withGuess(en: Sentence, ru: Sentence): Wording[string] {
  return {
    en: (values) => en(values) + (values.suggestion ? ` Did you mean “${values.suggestion}”?` : ""),
    ru: (values) => ru(values) + (values.suggestion ? ` Может быть, «${values.suggestion}»?` : ""),
  };
}

function isInCapitals(word: Values[string]): boolean {
  return /^[A-Z]+(?!\p{L})/u.test(String(word));
}

export const autowarWording: Wording = {
  "autowar.unknown-command": withGuess(
    ({ word }) =>
      `“${word}” is not a command.` +
      (isInCapitals(word) ? "" : " Commands are written in capitals, and comments start with *."),
    ({ word }) =>
      `«${word}» — не команда.` +
      (isInCapitals(word)
        ? ""
        : " Команды пишут заглавными латинскими буквами, а комментарий начинают со знака *."),
  ),
  "autowar.unexpected-text": withGuess(
    ({ word, rest }) => `In “${word}”, “${rest}” is not a value or a label.`,
    ({ word, rest }) => `В записи «${word}» часть «${rest}» — не значение и не метка.`,
  ),
  "autowar.invisible-character": {
    en: ({ character }) => `This word has an invisible character in it, ${character}. Remove it.`,
    ru: ({ character }) => `В этом слове есть невидимый символ ${character}. Удалите его.`,
  },
  "autowar.undefined-label": withGuess(
    ({ label }) => `There is no label “${label}”.`,
    ({ label }) => `Метки «${label}» нет.`,
  ),
  "autowar.repeated-label": {
    en: ({ label }) => `The label “${label}” is already used above. Give this one another name.`,
    ru: ({ label }) => `Метка «${label}» уже есть выше. Назовите эту иначе.`,
  },
  "autowar.bad-label": {
    en: ({ label }) =>
      `“${label}” cannot be a label. Use small letters, digits and _, and do not start with a digit.`,
    ru: ({ label }) =>
      `«${label}» не может быть меткой. Используйте строчные буквы, цифры и знак _, но не начинайте с цифры.`,
  },
  "autowar.misplaced-label": {
    en: ({ label }) =>
      `The label “${label}:” must be at the start of a line, with no space before the colon.`,
    ru: ({ label }) =>
      `Метка «${label}:» должна стоять в начале строки, без пробела перед двоеточием.`,
  },
  "autowar.missing-label": withGuess(
    ({ name, letter }) => `${name} needs a label, as in ${letter}.start.`,
    ({ name, letter }) => `Команде ${name} нужна метка, например ${letter}.start.`,
  ),
  "autowar.missing-number": withGuess(
    ({ name, letter }) => `${name} needs a number, as in ${letter}10.`,
    ({ name, letter }) => `Команде ${name} нужно число, например ${letter}10.`,
  ),
  "autowar.missing-operand": withGuess(
    ({ name, letter }) => `${name} needs a sign and a value, as in ${letter}<3 or ${letter}>Y.`,
    ({ name, letter }) =>
      `Команде ${name} нужны знак и значение, например ${letter}<3 или ${letter}>Y.`,
  ),
  "autowar.takes-no-operand": {
    en: ({ name }) => `${name} cannot have a number or a sign after it, only a label.`,
    ru: ({ name }) => `После команды ${name} нельзя писать число или знак, только метку.`,
  },
  "autowar.takes-no-operator": withGuess(
    ({ name, letter, operator }) =>
      `${name} cannot have the sign “${operator}”. Write just a number, as in ${letter}3.`,
    ({ name, letter, operator }) =>
      `У команды ${name} не бывает знака «${operator}». Напишите просто число, например ${letter}3.`,
  ),
  "autowar.only-compares": withGuess(
    ({ name, operator }) =>
      `${name} cannot have the sign “${operator}”. It can only be compared, with < or >.`,
    ({ name, operator }) =>
      `У команды ${name} не бывает знака «${operator}». Она умеет только сравнивать, со знаком < или >.`,
  ),
  "autowar.unknown-operand": withGuess(
    ({ operand }) => `“${operand}” cannot be a value. Use a number, X, Y, Z, D, E, M or N.`,
    ({ operand }) =>
      `«${operand}» не может быть значением. Подойдёт число, X, Y, Z, D, E, M или N.`,
  ),
  "autowar.number-too-large": {
    en: ({ operand }) => `${operand} is out of range. Use a number from −2147483648 to 2147483647.`,
    ru: ({ operand }) => `Число ${operand} не подходит. Нужно число от −2147483648 до 2147483647.`,
  },
  "autowar.no-commands": {
    en: () => "The program has no commands. Start with F, a step forward.",
    ru: () => "В программе нет ни одной команды. Начните с F — шага вперёд.",
  },
  "autowar.too-many-commands": {
    en: ({ limit }) => `The program is too long. It may have at most ${limit} commands.`,
    ru: ({ limit }) => `Программа слишком длинная. Команд должно быть не больше ${limit}.`,
  },
  "autowar.russian-letter": {
    en: ({ word, name }) => `“${word}” is typed in Russian letters, and is read as ${name}.`,
    ru: ({ word, name }) => `«${word}» набрано русскими буквами и прочитано как ${name}.`,
  },
  "autowar.misleading-word": withGuess(
    ({ word, name }) => `Only the first letter counts, so “${word}” is read as ${name}.`,
    ({ word, name }) => `Важна только первая буква, поэтому «${word}» прочитано как ${name}.`,
  ),
  "autowar.comment-tail": {
    en: () => "This line is read as the rest of the comment above it.",
    ru: () => "Эта строка прочитана как продолжение комментария над ней.",
  },
  "autowar.robot-off-field": {
    en: ({ robot, x, y, size }) =>
      `Robot ${robot} stands at (${x}, ${y}), off the ${size}×${size} field.`,
    ru: ({ robot, x, y, size }) =>
      `Робот ${robot} стоит в клетке (${x}, ${y}), за пределами поля ${size}×${size}.`,
  },
  "autowar.robots-share-cell": {
    en: ({ robot, other, x, y }) => `Robots ${other} and ${robot} both stand at (${x}, ${y}).`,
    ru: ({ robot, other, x, y }) => `Роботы ${other} и ${robot} стоят в одной клетке (${x}, ${y}).`,
  },
  "autowar.robot-without-program": {
    en: ({ robot, team }) => `Robot ${robot} belongs to army ${team}, which has no program.`,
    ru: ({ robot, team }) => `Робот ${robot} относится к армии ${team}, у которой нет программы.`,
  },
};
