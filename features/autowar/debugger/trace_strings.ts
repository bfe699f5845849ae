import type { Ahead, AttackSide, Step } from "../../../engine/autowar/types.ts";
import { type Bilingual, countEn, countRu } from "../../../platform/language.ts";

const AHEAD_EN: Record<Ahead, string> = { nothing: "nobody", ally: "an ally", enemy: "an enemy" };
const SIDE_EN: Record<AttackSide, string> = {
  behind: "from behind",
  side: "from the side",
  front: "head-on",
};
const AHEAD_RU: Record<Ahead, string> = { nothing: "никого", ally: "союзник", enemy: "враг" };
const SIDE_RU: Record<AttackSide, string> = { behind: "сзади", side: "сбоку", front: "в лоб" };

// Labels stand in backquotes, and are shown as code.

function resultEn({ outcome, letter, target, child, facing, fromFacing }: Step): string {
  switch (outcome.kind) {
    case "moved":
      return child ? `moved, and divided: robot ${child.robot} is born` : "moved";
    case "blocked":
      return `blocked by ${AHEAD_EN[outcome.ahead]}`;
    case "looked": {
      const turn =
        ["", "turned right; ", "turned round; ", "turned left; "][facing - fromFacing & 3];
      const action = letter === "P" ? "rested; " : letter === "O" ? "set the pointer; " : turn;
      return `${action}${AHEAD_EN[outcome.ahead]} ahead`;
    }
    case "hit":
      return `${target?.died ? "killed" : "bit"} robot ${target?.robot} ${SIDE_EN[outcome.side]}`;
    case "missed":
      return `${letter === "T" ? "no ally to give to" : "missed"}: ${
        AHEAD_EN[outcome.ahead]
      } ahead`;
    case "gave":
      return `gave ${outcome.amount} to robot ${target?.robot}`;
    case "sent":
      return `sent \`${outcome.label}\` to the allies within ${countEn(outcome.radius, "cell")}`;
    case "heard":
      return `read a message from robot ${outcome.sender}`;
    case "no-message":
      return "no message";
    case "went":
      return letter === "C" ? "a call" : "a jump";
    case "returned":
      return "went back from the subroutine";
    case "dropped":
      return `removed ${countEn(outcome.count, "return address", "return addresses")}`;
    case "stack-empty":
      return "the stack is empty";
    case "compared":
      return `${outcome.left} ${outcome.operator} ${outcome.right} is ${outcome.holds}`;
    case "computed":
      return `${letter} is now ${outcome.result}${outcome.result < 0 ? ", below 0" : ""}`;
  }
}

function resultRu({ outcome, letter, target, child, facing, fromFacing }: Step): string {
  switch (outcome.kind) {
    case "moved":
      return child ? `шагнул и разделился: родился робот ${child.robot}` : "шагнул";
    case "blocked":
      return `путь закрыл ${AHEAD_RU[outcome.ahead]}`;
    case "looked": {
      const turns = ["", "повернул направо; ", "развернулся; ", "повернул налево; "];
      const other = letter === "O" ? "поставил указатель; " : turns[facing - fromFacing & 3];
      return `${letter === "P" ? "отдохнул; " : other}впереди ${AHEAD_RU[outcome.ahead]}`;
    }
    case "hit":
      return `${target?.died ? "убил" : "укусил"} робота ${target?.robot} ${SIDE_RU[outcome.side]}`;
    case "missed":
      return `${letter === "T" ? "отдать некому" : "промах"}: впереди ${AHEAD_RU[outcome.ahead]}`;
    case "gave":
      return `отдал ${outcome.amount} роботу ${target?.robot}`;
    case "sent":
      return `послал \`${outcome.label}\` союзникам не дальше ${
        countRu(outcome.radius, "клетки", "клеток", "клеток")
      }`;
    case "heard":
      return `прочитал сообщение от робота ${outcome.sender}`;
    case "no-message":
      return "сообщения нет";
    case "went":
      return letter === "C" ? "вызов: переход" : "переход";
    case "returned":
      return "вернулся из подпрограммы";
    case "dropped":
      return `убрал ${countRu(outcome.count, "адрес", "адреса", "адресов")} возврата`;
    case "stack-empty":
      return "стек пуст";
    case "compared": {
      const { left, operator, right, holds } = outcome;
      return `${left} ${operator} ${right} — ${holds ? "верно" : "неверно"}`;
    }
    case "computed":
      return `теперь ${letter} = ${outcome.result}${outcome.result < 0 ? ", это меньше 0" : ""}`;
  }
}

const en = {
  /** What a command found or did, and where that took the robot. */
  reason(step: Step): string {
    const link = step.outcome.kind === "went" ? " to" : ", so jumped to";
    if (step.energy <= 0) return `${resultEn(step)}, and ran out of energy`;
    return resultEn(step) + (step.jumpedTo === null ? "" : `${link} \`${step.jumpedTo}\``);
  },
  /** Another robot's bite or transfer, as its target sees it. */
  describeAsTarget: ({ actor, outcome, target }: Step): string =>
    outcome.kind === "hit"
      ? `${target?.died ? "killed" : "bitten"} ${SIDE_EN[outcome.side]} by robot ${actor}`
      : `got energy from robot ${actor}`,
};

const ru: typeof en = {
  reason(step): string {
    const link = step.outcome.kind === "went" ? " к метке" : ", поэтому перешёл к метке";
    if (step.energy <= 0) return `${resultRu(step)}, и энергия кончилась`;
    return resultRu(step) + (step.jumpedTo === null ? "" : `${link} \`${step.jumpedTo}\``);
  },
  describeAsTarget: ({ actor, outcome, target }) =>
    outcome.kind === "hit"
      ? `робот ${actor} ${target?.died ? "убил" : "укусил"} его ${SIDE_RU[outcome.side]}`
      : `получил энергию от робота ${actor}`,
};

export const autowarTraceStrings: Bilingual<typeof en> = { en, ru };
