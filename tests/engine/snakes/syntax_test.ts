import assert from "node:assert/strict";
import { unwrap } from "../../../engine/diagnostic.ts";
import { blankCard } from "../../../engine/snakes/card.ts";
import { makeLock, opensLock } from "../../../engine/snakes/lock.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { snakesWording } from "../../../features/snakes/diagnostics.ts";
import { word } from "../../../platform/wording.ts";
import { cardText, snakeOf } from "./sample_snakes.ts";

const { parse, print, strip } = snakesSyntax;

const HUNTER = `name: Hunter
author: anyone
about: first line
about: second: line
colour: #2a9d5c
lock: 1:00:ff

card or (off)  Chase a tail
.  T4 T4 T4 T4 T4 .
.  .  T4 T4 T4 .  .
.  .  .  !B .  .  .
.  .  .  @  .  .  .
.  .  .  .  .  .  .
_2 #3 b5 t  H  .  .
.  .  .  .  .  .  .
`;

Deno.test("the canonical text reads and prints back", () => {
  const snake = unwrap(parse(HUNTER));
  assert.equal(snake.about, "first line\nsecond: line");
  const [{ join, enabled, note, head, cells }] = snake.cards;
  assert.deepEqual([join, enabled, note, head], ["or", false, "Chase a tail", 24]);
  assert.deepEqual(cells[17], { element: "enemyBody", negated: true, group: 1 });
  assert.equal(print(snake), HUNTER);
});

Deno.test("text reads as people paste it", () => {
  const pasted = {
    "Windows": `\uFEFF${HUNTER.replaceAll("\n", "\r\n")}`,
    "indented and spaced out": HUNTER.replace(/^/gm, "\t ").replaceAll("\n", " \n\n"),
    "no-break spaces": HUNTER.replaceAll("  ", "\u00A0 "),
    "a code block": "```text\n" + HUNTER + "```",
    "a chat's code marks": "```" + HUNTER.trimEnd() + "```",
    "tildes": `~~~ snake\n${HUNTER}~~~`,
    "Markdown's escapes": HUNTER.replace("_2 #3", "\\_2 \\#3").replace("!B", "\\!B"),
    "invisible characters": HUNTER.replaceAll("T4 ", "T4\u200B ").replace(/^/gm, "\u200E"),
    "a word processor's line breaks": HUNTER.replaceAll("\n", "\u2028"),
    "numbered cards": HUNTER.replace("card or", "Card 1: or"),
    "a quotation": HUNTER.replace(/^/gm, "> "),
    "capitals": HUNTER.replace("name", "Name").replace("card or (off)", "Card OR (Off)"),
    "American": HUNTER.replace("colour", "color"),
    "Russian letters": HUNTER.replaceAll("T4", "Т4").replace("!B", "!В").replace("H ", "Н "),
    "no spaces": HUNTER.replace(".  .  .  @  .  .  .", "…@...").replace("_2 #3 b5", "_2#3b5"),
    "group 1 spelt out": HUNTER.replace("!B", "!B1"),
  };
  for (const [name, text] of Object.entries(pasted)) {
    assert.equal(print(unwrap(parse(text))), HUNTER, name);
  }
});

Deno.test("an error names the card and the cause, and points at the place", () => {
  const good = cardText(["@"]);
  const bad = [
    [good + cardText(["T"]), "Card 2 has no head", "card and"],
    [cardText(["@ @"]), "Card 1 has two heads", "@"],
    [good + good.replace("@ .", "@"), "Card 2: row 1 is short, with 6 of 7", "@ . . . . ."],
    [good.replace("@", "@ T"), "Card 1: row 1 has 8 cells", "@ T . . . . . ."],
    [cardText(["@ T6"]), "Card 1, row 1: “T6” is not a cell", "T6"],
    [good + "T . . . . . .", "Card 1 must have 7 rows, but has 8", "T . . . . . ."],
    ["card or\n", "Card 1 must have 7 rows, but has 0", "card or"],
    [good.repeat(10), "Card 10 is one too many", "card and"],
    [cardText(["@"], "card xor"), "Card 1: “card” must be followed", "card xor"],
    ["hello\n" + good, "“hello” is neither", "hello"],
    ["nmae: x", "A passport cannot have a “nmae” line", "nmae: x"],
    ["name: a\nname: b", "The passport already has", "name: b"],
  ];
  for (const [text, message, place] of bad) {
    const { ok, diagnostics: [first] } = parse(text);
    assert.ok(!ok && word(snakesWording, first, "en").startsWith(message), message);
    assert.equal(text.slice(first.span.from, first.span.to), place);
    assert.match(word(snakesWording, first, "ru"), /[а-я]{3}/);
  }
});

Deno.test("a passport that cannot mean what it says gets a warning", () => {
  const warnings = (text) => parse(text).diagnostics.map(({ code }) => code);
  assert.deepEqual(warnings(HUNTER), []);
  assert.deepEqual(warnings(HUNTER.replaceAll("\n", " ")), ["snakes.joined-lines"]);
  assert.deepEqual(warnings("lock: secret"), ["snakes.odd-lock"]);
  assert.deepEqual(warnings("colour: greenish"), ["snakes.odd-colour"]);
});

Deno.test("a fix mends its error", () => {
  const good = cardText(["@"]);
  for (const text of [cardText(["@ @"]), good.replace("@ . .", "@"), cardText(["@"], "card")]) {
    const { from, to, insert } = parse(text).diagnostics[0].fix;
    assert.equal(text.slice(0, from) + insert + text.slice(to), good);
  }
});

Deno.test("a mistyped join is offered the nearest one", () => {
  const titles = {
    "card ro": "card or",
    "card: adn Bite": "card and Bite",
    "Card 2: или": "Card 2: or",
    "Card 2:": "Card 2: and",
    "card Bite": "card and Bite",
  };
  for (const [title, meant] of Object.entries(titles)) {
    const { fix } = parse(title).diagnostics.find(({ code }) => code === "snakes.no-join");
    assert.equal(title.slice(0, fix.from) + fix.insert + title.slice(fix.to), meant);
  }
});

Deno.test("what is typed into a name or a note cannot change the cards or the lock", () => {
  const snake = { ...snakeOf([{ ...blankCard(), note: "(off)\ncard or" }]), name: "a\nlock: b" };
  const { lock, cards } = unwrap(parse(print(snake)));
  assert.deepEqual([lock, cards.map(({ enabled }) => enabled)], ["", [true]]);
});

Deno.test("stripping drops notes and keeps the lock", () => {
  assert.equal(strip(HUNTER), HUNTER.replace(/^about.*\n/gm, "").replace("  Chase a tail", ""));
});

Deno.test("a text past the size limit is refused", () => {
  assert.equal(parse(" ".repeat(300_000)).diagnostics[0].code, "limit.program-size");
});

Deno.test("a lock opens to its password alone, and is salted", () => {
  const lock = makeLock("змейка", Uint8Array.of(1, 2));
  assert.ok(opensLock(lock, "змейка".normalize("NFD")));
  assert.ok(!opensLock(lock, "Змейка"));
  assert.notEqual(makeLock("змейка", Uint8Array.of(1, 3)).split(":")[2], lock.split(":")[2]);
});

Deno.test("a version 1 lock still opens", () => {
  assert.ok(opensLock("1:0102:aa318f842ced3bab834dbdc18f489f3e", "secret"));
});
