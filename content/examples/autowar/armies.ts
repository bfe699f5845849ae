// The bots that appear on more than one page. They are not the built-in ones, so that what the
// manual says of them stays true when those improve.
import type { BotText } from "../example.ts";
import { army, unrolled } from "./stage.ts";

export const GRAZER: BotText = army("Grazer", "Травоед", "F.turn F.turn F.turn F.turn", "turn: W");

export const BRAWLER: BotText = army(
  "Brawler",
  "Задира",
  "walk: F.bump F.bump G.walk",
  "bump: I.bite W G.walk",
  "bite: A.walk A.walk G.bite",
);

/** It bites on every tick, so head-on it cannot be worn down. */
export const WARDEN: BotText = army("Warden", "Сторож", "ATTACK");

/** The lines of a bot that only walks and bites, in runs of the given lengths. */
export function runner(steps: number, bites: number): string[] {
  return [
    "run:",
    ...unrolled("F.bump", steps),
    "bump: I.bite R.bump G.run",
    "bite:",
    ...unrolled("A.run", bites),
    "  G.bite",
  ];
}

export const VETERAN: BotText = army(
  "Veteran",
  "Ветеран",
  "run:",
  ...unrolled("F.bump", 28),
  "bump: I.bite N>0.face",
  "  R.bump G.run",
  "face: R I.bite G.bump",
  "bite:",
  ...unrolled("A.run", 20),
  "  G.bite",
);

/** In the order of the text. The walk-through shows them one by one. */
export const RESCUER_PARTS = {
  patrol: [
    "patrol:",
    "  F.bump F.bump F.bump F.bump",
    "  N>0.face * enemy near? | враг рядом?",
    "  E<30.patrol * too weak? | мало сил?",
    "  H.patrol * any message? | есть сообщение?",
  ],
  bump: [
    "bump: N>0.face R.bump G.patrol",
    "face: I.fight R G.bump",
  ],
  fight: [
    "fight:",
    "  Y=E * save the energy | запомним энергию",
    "  A.patrol A.patrol",
    "  A.patrol A.patrol",
    "  Y-E.fight * winning? | побеждаем?",
    "  S5.help * no: call allies | нет: зовём союзников",
    "  Y<20.fight * lost little? | потеряли мало?",
  ],
  flee: [
    "flee: L.shut F.bump F.bump",
    "  G.patrol",
    "shut: I.fight G.flee",
  ],
  help: [
    "help: K * we won't go back | не вернёмся",
    "come: W.circle F.bump",
    "  N>0.face G.come",
  ],
  circle: [
    "circle: L F.bump N>0.face",
    "  R F.bump F.bump N>0.face",
    "  R F.bump F.bump G.bump",
  ],
};

export const RESCUER: BotText = army(
  "Rescuer",
  "Спасатель",
  ...Object.values(RESCUER_PARTS).flat(),
);
