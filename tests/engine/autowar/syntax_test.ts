import assert from "node:assert/strict";
import { COMMANDS } from "../../../engine/autowar/commands.ts";
import { autowarSyntax, readSource } from "../../../engine/autowar/syntax.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";

const { parse, print } = autowarSyntax;
const canonical = (text) => print(unwrap(parse(text))).trim();
const codes = (text) => parse(text).diagnostics.map(({ code }) => code.replace("autowar.", ""));

Deno.test("spellings that mean the same print the same, with no warning", () => {
  const spellings = {
    "a: E<20.a": ["a: E.20.a", "a: ENERGY<20.a", "a: E20a", "a:EN.<.20.a", " \ta:\u00A0E20.a"],
    "X=E X=-1": ["X=ENERGY X=−1", "\uFEFFX=E\r\nX=–1\r\n", "X=E\rX=-1*note", "X=E\u200B X=-01\x1A"],
    "ёж_1: G.ёж_1": ["ёж_1: GOTO.ёж_1", "е\u0308ж_1: Gёж_1"],
    "F R": ["```aw\nF R\n```", "\n> ```\n>F * note\n>\n> > R\n> ```", "> F\nR"],
    "X--2147483648\nend:": ["X--2147483648\n\nend: * nothing follows"],
  };
  for (const [expected, texts] of Object.entries(spellings)) {
    for (const text of texts) assert.deepEqual([canonical(text), codes(text)], [expected, []]);
  }
});

Deno.test("each error names its cause and marks the part at fault", () => {
  const faults = [
    ["F J", "unknown-command", "J"],
    ["F.nowhere", "undefined-label", "nowhere"],
    ["a: F\na: P", "repeated-label", "a"],
    ["1st: F", "bad-label", "1st:"],
    ["F a: P", "misplaced-label", "a:"],
    ["GOTO", "missing-label", "GOTO"],
    ["S3", "missing-label", "S3"],
    ["T", "missing-number", "T"],
    ["X=", "missing-operand", "X="],
    ["N", "missing-operand", "N"],
    ["F3", "takes-no-operand", "3"],
    ["T-5", "takes-no-operator", "-"],
    ["E=5", "only-compares", "="],
    ["X=F", "unknown-operand", "F"],
    ["X=2147483648", "number-too-large", "2147483648"],
    ["X=1,5", "unexpected-text", ",5"],
    ["R \u200EF", "invisible-character", "\u200EF"],
    ["F // a note of many words", "unknown-command", "//"],
    ["* only a comment\nend:", "no-commands", ""],
  ];
  for (const [text, code, part] of faults) {
    const { ok, diagnostics: [{ span }] } = parse(text);
    assert.deepEqual([ok, codes(text), text.slice(span.from, span.to)], [false, [code], part]);
  }
});

Deno.test("a quick fix turns a slip into what was meant", () => {
  const slips = {
    "enemy1: F.enmy1": "enemy1: F.enemy1",
    "forward": "FORWARD",
    "a: Forward.a": "a: FORWARD.a",
    "go: G.Go": "go: G.go",
    "go: G go": "go: G.go",
    "wall: F wall": "wall: F.wall",
    "X = 5": "X=5",
    "x=e": "X=E",
    "start F": "start: F",
    "Start: F": "start: F",
    "F go: P": "F \ngo: P",
    "F3": "F",
    "go : F": "go: F",
    "a: FORWARD. a": "a: FORWARD.a",
    "F, R": "F R",
    "a: E<=20.a": "a: E<21.a",
    "a: N>=1.a": "a: N>0.a",
    "a: E&lt;20.a": "a: E<20.a",
    "X+=1": "X+1",
    "X—1": "X-1",
    "F // go on": "F * go on",
    "F#go on": "F* go on",
    "F\n\nидём вперёд, пока идётся": "F\n\n* идём вперёд, пока идётся",
    "F\u00ADORWARD": "FORWARD",
    "\u200Ego: F": "go: F",
    "АТТАСК": "ATTACK",
    "x: STOP.x": "x: SEND.x",
    "KEFT": "LEFT",
    "QTTACK": "ATTACK",
    "JORWARD": "FORWARD",
    "FORЦARD": "FORWARD",
    "forwrd": "FORWARD",
    "fight F": "fight: F",
    "a: FLF.a": "a: F L F.a",
    "FORWARDLEFT": "FORWARD LEFT",
    "a: LEND3.a": "a: SEND3.a",
    "X=DNERGY": "X=ENERGY",
    "X=RNERGY": "X=ENERGY",
    "F * идём\nвперёд": "F * идём\n* вперёд",
  };
  for (const [slip, meant] of Object.entries(slips)) {
    const [{ fix }] = parse(slip).diagnostics;
    assert.equal(slip.slice(0, fix.from) + fix.insert + slip.slice(fix.to), meant);
    assert.deepEqual(codes(meant), []);
  }
});

/** Every word that is one dropped, added or changed letter, or one swap, away from a name. */
function typosOf(name) {
  const typos = [...name, ""].flatMap((letter, at) => {
    const [head, tail] = [name.slice(0, at), name.slice(at + 1)];
    const typed = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].flatMap((key) => [key, key + letter]);
    const swapped = head + tail.slice(0, 1) + letter + tail.slice(1);
    return [swapped, ...["", ...typed].map((middle) => head + middle + tail)];
  });
  return [...new Set(typos)].filter((typo) => !name.startsWith(typo));
}

Deno.test("a one-letter typo is offered its name, never unseen, and is read as before", () => {
  const missed = [];
  for (const { name, operand, needsLabel } of Object.values(COMMANDS)) {
    const tail = ({ number: "5", comparison: "<5" }[operand] ?? "") + (needsLabel ? ".a" : "");
    for (const typo of name.length > 1 ? typosOf(name) : []) {
      const { value, diagnostics: [{ fix }] } = parse(`a: ${typo}${tail}`);
      assert.deepEqual(value, parse(`a: ${typo[0]}${tail}`).value, typo);
      assert.deepEqual([fix.from, fix.to, fix.certain], [3, 3 + typo.length, undefined], typo);
      if (fix.insert !== name) missed.push(`${typo} for ${name}`);
    }
  }
  // Each is as near to another name, which has its first letter.
  assert.deepEqual(missed, ["KALL for CALL"]);
});

Deno.test("only a fix that cannot hide a slip is certain", () => {
  const isCertain = (text) => parse(text).diagnostics[0].fix.certain === true;
  for (const text of ["АТТАСК", "F * идём\nвперёд"]) assert.equal(isCertain(text), true, text);
  for (const text of ["FLF", "x: STOP.x", "F * идём\nФ", "F * идём\nА.нет"]) {
    assert.equal(isCertain(text), false, text);
  }
});

Deno.test("Russian capitals and misleading words are read with a warning", () => {
  assert.deepEqual([canonical("А Х=Е"), new Set(codes("А Х=Е"))], [
    "A X=E",
    new Set(["russian-letter"]),
  ]);
  assert.deepEqual([canonical("x: STOP.x"), codes("x: STOP.x")], ["x: S.x", ["misleading-word"]]);
});

Deno.test("a wrapped comment is skipped only where it cannot be commands", () => {
  assert.deepEqual(codes("F * раз\nдва,\nтри"), ["comment-tail", "comment-tail"]);
  assert.equal(canonical("F * раз\nАтакуем"), "F");
  assert.equal(canonical("такуем: F * раз\nАтакуем"), "такуем: F A.такуем");
  for (const text of ["F\nдва", "F * раз\n\nдва", "F * раз\ntwo", "F * раз\nдва три:"]) {
    assert.equal(parse(text).ok, false, text);
  }
});

Deno.test("the editor gets spans from a text with errors too", () => {
  const text = "top: ENERGY<20.top ?? G.end * note";
  const { commands, labels, comments } = readSource(text);
  const cut = ({ from, to }) => text.slice(from, to);
  const { name, operator, operand, label } = commands[0];
  assert.deepEqual([name, operator, operand, label].map(cut), ["ENERGY", "<", "20", "top"]);
  assert.deepEqual([commands[1].span, labels[0].span, ...comments].map(cut), [
    "G.end",
    "top",
    "* note",
  ]);
});

Deno.test("a program past a limit is refused with the limit named", () => {
  assert.equal(parse("F ".repeat(10_000)).ok, true);
  assert.deepEqual(parse("F ".repeat(10_001)).diagnostics[0].values, { limit: 10_000 });
  assert.deepEqual(codes("*".repeat(256 * 1024 + 1)), ["limit.program-size"]);
  assert.equal(codes("? ".repeat(20_000)).length, 100);
});

testWithShared("the published sample reads as it is: 44 commands and 16 wrapped comments", () => {
  const sample = sharedText("autowar/published-sample.txt");
  assert.equal(unwrap(parse(sample)).commands.length, 44);
  assert.deepEqual(codes(sample), Array(16).fill("comment-tail"));
  assert.ok(parse(sample).diagnostics.every(({ fix }) => fix.certain));
});

Deno.test("a program's behaviour ignores its labels' names, but not where they lead", () => {
  const behaviourOf = (text) => autowarSyntax.printBehaviour(autowarSyntax.parse(text).value);
  const walker = behaviourOf("walk: F.turn G.walk\nturn: R");
  assert.equal(behaviourOf("a: FORWARD.b * go\nspare: GOTO.a\nb: RIGHT"), walker);
  assert.notEqual(behaviourOf("walk: F.walk G.turn\nturn: R"), walker);
});
