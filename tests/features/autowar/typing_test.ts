import assert from "node:assert/strict";
import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { keyText } from "../../../features/autowar/editor/command_keys.tsx";
import { highlightAutoWar } from "../../../features/autowar/editor/highlight.ts";
import { complete } from "../../../features/autowar/editor/language.tsx";
import { commandAddress, commandLine, commandText } from "../../../features/autowar/source.ts";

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
