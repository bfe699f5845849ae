import type { Bilingual } from "../../platform/language.ts";

const en = {
  passport: "Passport",
  name: "Name",
  author: "Author",
  about: "About the snake",
  colour: "Colour",
  teamColour: "The side's colour",
  otherColour: "Another colour",
  colours: ["Red", "Orange", "Yellow", "Green", "Turquoise", "Blue", "Violet", "Pink"],
  colourHint:
    "On your screen your snake is always blue, with a pattern in this colour. Your friends see the whole snake in this colour.",
  password: "Password",
  showPassword: "Show the password",
  setPassword: "Set the password",
  honesty: "Without the password, the site does not show this snake's cards or explain its " +
    "moves. This also applies to copies, files and links. The cards are not really " +
    "secret: anyone who opens the snake's file as text can read them. The password itself " +
    "is not stored, so do not forget it.",
  hasPassword: "This snake has a password. Its cards stay open until you close this tab.",
  lockNow: "Lock now",
  removePassword: "Remove the password",
  locked: "The cards are locked",
  lockedHint: "The author has hidden this snake's cards. It fights as usual.",
  courtesy: "The password hides the cards only on this site. They are still in the snake's file.",
  unlock: "Unlock",
  wrongPassword: "That is not the password.",
  undoLock: "Undo the last change",
};

const ru: typeof en = {
  passport: "Паспорт",
  name: "Имя",
  author: "Автор",
  about: "О змее",
  colour: "Цвет",
  teamColour: "Цвет стороны",
  otherColour: "Другой цвет",
  colours: [
    "Красный",
    "Оранжевый",
    "Жёлтый",
    "Зелёный",
    "Бирюзовый",
    "Синий",
    "Фиолетовый",
    "Розовый",
  ],
  colourHint:
    "На вашем экране ваша змея всегда синяя, а этого цвета будет узор на ней. Друзья увидят в этом цвете всю змею.",
  password: "Пароль",
  showPassword: "Показать пароль",
  setPassword: "Поставить пароль",
  honesty: "Без пароля сайт не покажет карточки змеи и не объяснит её ходы. Это относится и к " +
    "копиям, файлам и ссылкам. Надёжной защиты пароль не даёт: карточки прочитает любой, " +
    "кто откроет файл змеи как текст. Сам пароль нигде не хранится, поэтому не забудьте " +
    "его.",
  hasPassword: "У змеи есть пароль. Карточки открыты, пока вы не закроете эту вкладку.",
  lockNow: "Запереть сейчас",
  removePassword: "Убрать пароль",
  locked: "Карточки под паролем",
  lockedHint: "Автор спрятал карточки этой змеи. Сражается она как обычно.",
  courtesy: "Пароль прячет карточки только на этом сайте. В файле змеи они остаются.",
  unlock: "Открыть",
  wrongPassword: "Пароль не подходит.",
  undoLock: "Отменить последнее изменение",
};

export const passportStrings: Bilingual<typeof en> = { en, ru };
