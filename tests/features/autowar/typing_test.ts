import assert from "node:assert/strict";
import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { autowarWording } from "../../../features/autowar/diagnostics.ts";
import { keyText, repetition } from "../../../features/autowar/editor/command_keys.tsx";
import { highlightAutoWar } from "../../../features/autowar/editor/highlight.ts";
import { complete } from "../../../features/autowar/editor/language.tsx";
import {
  commandAddress,
  commandLine,
  commandText,
  sourceOf,
} from "../../../features/autowar/source.ts";
import { wordProblems } from "../../../platform/editor/problems.ts";

/** The start of the word that would be replaced, and what is offered for it. */
function offered(typed, explicit = false) {
  const doc = `walk: P\nбег: P\n${typed}`;
  const context = new CompletionContext(EditorState.create({ doc }), doc.length, explicit);
  const result = complete(context, "en");
  return result && [doc.slice(result.from), ...result.options.map(({ label }) => label)];
}

Deno.test("completion offers commands where a word starts, and labels after a command", () => {
  assert.deepEqual(offered("fo"), ["fo", "FORWARD"]);
  assert.deepEqual(offered("L ATT"), ["ATT", "ATTACK"]);
  assert.deepEqual(offered("F."), ["", "walk", "бег"]);
  assert.deepEqual(offered("E<20б"), ["б", "walk", "бег"]);
  assert.equal(offered("", true).length, 1 + 23);
});

Deno.test("completion keeps out of the way of comments and finished words", () => {
  for (const typed of ["F", "FORWARD", "F.walk", "X=1", "* fo"]) assert.equal(offered(typed), null);
});

Deno.test("command keys put a space before a command, and none before an operand", () => {
  const typed = [..."X=EF.E<N*"].reduce((line, key) => line + keyText(key, line), "");
  assert.equal(typed, "X=E F. E<N *");
});

Deno.test("the repeat key writes the command before the cursor where a command can stand", () => {
  const presses = {
    "F|": "F F|",
    "a: T20.a |": "a: T20.a T20.a|",
    "X=E\n|": "X=E\nX=E|",
    "F |L": "F F |L",
    "FOR|WARD L": "FORWARD FORWARD| L",
    "F * L|": "F F| * L",
    "F\n|go: L": "F F|\ngo: L",
    "F\ngo:|": "F\ngo: F|",
  };
  for (const [before, after] of Object.entries(presses)) {
    const text = before.replace("|", "");
    const { at, typed } = repetition(text, before.indexOf("|"));
    assert.equal(`${text.slice(0, at)}${typed}|${text.slice(at)}`, after);
  }
  assert.equal(repetition("go: F", 4), null);
});

Deno.test("only a word that is not in Latin capitals is told to use them", () => {
  const told = (text) => wordProblems(autowarWording, sourceOf(text).diagnostics, "en")[0].message;
  assert.equal(told("JORWARD"), "“JORWARD” is not a command. Did you mean “FORWARD”?");
  assert.equal(told("TIGHT"), "“TIGHT” is not a command. Did you mean “RIGHT”?");
  assert.match(told("KEFT"), /read as KILL\. Did you mean “LEFT”\?$/);
  assert.match(told("forward"), /written in capitals/);
});

Deno.test("each part of a line gets its colour", () => {
  const text = "go: X=E T20.go * why";
  assert.deepEqual(
    highlightAutoWar(text).map(({ kind, from, to }) => `${kind} ${text.slice(from, to)}`),
    [
      "definition go:",
      "register X",
      "register E",
      "command T",
      "number 20",
      "label go",
      "comment * why",
    ],
  );
});

Deno.test("a command is named by its spelling, its line and its label", () => {
  const text = "P\r\ngo: FORWARD.go\r\n* note\r\nL R";
  const names = [0, 1, 3].map((index) =>
    [commandText, commandLine, commandAddress].map((name) => name(text, index))
  );
  assert.deepEqual(names, [["P", 1, ""], ["FORWARD.go", 2, "go"], ["R", 4, "go+2"]]);
});
