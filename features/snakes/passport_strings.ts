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
    "Your side is always blue, so here this is the colour of the pattern. Friends see the whole snake in it.",
  password: "Password",
  showPassword: "Show the password",
  setPassword: "Set the password",
  honesty: "A password hides the cards from the editor and the explanations, in copies, files " +
    "and links too. It is a courtesy, not secrecy: the snake must still fight, so its cards " +
    "stay in the file for anyone who looks. The password itself is not stored and cannot be " +
    "recovered.",
  hasPassword: "This snake has a password. Its cards stay open until you close this tab.",
  lockNow: "Lock now",
  removePassword: "Remove the password",
  locked: "The cards are locked",
  lockedHint: "The author has hidden this snake's cards. It fights as usual.",
  courtesy: "The lock is a courtesy, not secrecy.",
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
    "Ваша сторона всегда синяя, поэтому здесь это цвет узора. У друзей такой будет вся змея.",
  password: "Пароль",
  showPassword: "Показать пароль",
  setPassword: "Поставить пароль",
  honesty: "Пароль прячет карточки из редактора и объяснений — в копиях, файлах и ссылках тоже. " +
    "Это просьба не подглядывать, а не защита: змея должна сражаться, поэтому карточки остаются " +
    "в файле, и при желании их можно прочесть. Сам пароль не хранится, восстановить его нельзя.",
  hasPassword: "У змеи есть пароль. Карточки открыты, пока вы не закроете эту вкладку.",
  lockNow: "Запереть сейчас",
  removePassword: "Убрать пароль",
  locked: "Карточки под паролем",
  lockedHint: "Автор спрятал карточки этой змеи. Сражается она как обычно.",
  courtesy: "Пароль — это просьба не подглядывать, а не защита.",
  unlock: "Открыть",
  wrongPassword: "Пароль не подходит.",
  undoLock: "Отменить последнее изменение",
};

export const passportStrings: Bilingual<typeof en> = { en, ru };
