import { readFileSync } from "node:fs";
import { unwrap } from "../../../engine/diagnostic.ts";
import { encodeLevelLink, levelChecksum, parseLevelFile } from "../../../engine/levels/format.ts";
import { decodeLink, encodeLink } from "../../../engine/links/mod.ts";

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** By game. People hold files and links like these: more may be added, and none may ever change. */
export const FIXTURES = Object.fromEntries(
  read("homework_v1.jsonl").trim().split("\n").map((line) => {
    const fixture = JSON.parse(line);
    const text = read(fixture.file);
    const level = unwrap(parseLevelFile(text));
    const solution = unwrap(decodeLink(fixture.handIns[0].link)).text;
    return [level.game, { ...fixture, text, level, solution }];
  }),
);

/** `F` earns three stars, and `F F` two. `P` fails, and six commands are over the cap. */
export const WALK = FIXTURES.autowar.level;

export const levelPath = (level, lang = "en") =>
  `/${lang}/play/${level.game}/homework#${encodeLevelLink(level)}`;

export const levelLink = (level) => `https://example.org${levelPath(level)}`;

export function handIn(author, text, level = WALK) {
  const { game, title: name } = level;
  const link = { kind: "program", game, name, text, author, level: levelChecksum(level) };
  return `https://example.org/en/${game}#${encodeLink(link)}`;
}

export const ODD_NAMES = [
  "=1+1",
  "<img src=x>",
  "\u202Eevil\x1B[2J",
  "Ш".repeat(300),
  'Pupil "30", 7;=B',
];

/** Thirty pupils, of whom 28 can be marked against `WALK` and 23 pass. */
export function classChat() {
  const message = (author, words) => `[31.12.2026, 10:02] ${author}: ${words}`;
  const sent = (author, text, level) => message(author, handIn(author, text, level));
  const pupil = (number) => `Pupil ${number}`;
  return [
    message("Teacher", `For Friday: ${levelLink(WALK)}`),
    sent(pupil(1), "P P P P"),
    sent(pupil(2), "F"),
    sent(pupil(3), "* All my own work\nFORWARD"),
    sent(pupil(4), "R F F F"),
    sent(pupil(5), "F F F F F F"),
    sent(pupil(6), "F\nF.nowhere"),
    sent(pupil(7), WALK.start),
    sent(pupil(8), "F F").slice(0, -20),
    sent(pupil(9), "F F", { ...WALK, title: "Last week" }),
    sent(pupil(10), "F F F"),
    message(pupil(1), `Now it works! ${handIn(" pupil  1", "F F")}`),
    `> ${sent(pupil(1), "P P P P")}`,
    sent(pupil(10), "L"),
    sent(pupil(2), "F"),
    sent(pupil(2), "Fx² С/П", FIXTURES.mk61.level),
    ...Array.from({ length: 15 }, (_, index) => sent(pupil(11 + index), `go${index}: F F`)),
    ...ODD_NAMES.map((name, index) => message("?", handIn(name, `odd${index}: F F`))),
  ].join("\n");
}
