import assert from "node:assert/strict";
import { shortcutKey } from "../../../platform/ui/shortcuts.ts";
import { undoByKey } from "../../../platform/undo.ts";

Deno.test("a letter is the one typed, or its position where the layout has no Latin ones", () => {
  const presses = [
    ["German", "z", "KeyY", "KeyZ"],
    ["German", "ü", "BracketLeft", "BracketLeft"],
    ["German", ";", "Comma", "Comma"],
    ["German", "?", "Minus", "Slash"],
    ["AZERTY", "a", "KeyQ", "KeyA"],
    ["AZERTY", "m", "Semicolon", "KeyM"],
    ["AZERTY", ",", "KeyM", "Comma"],
    ["AZERTY", "Dead", "BracketLeft", "BracketLeft"],
    ["Dvorak", "w", "Comma", "KeyW"],
    ["Dvorak", ">", "KeyE", "Period"],
    ["Dvorak", ";", "KeyZ", ""],
    ["Dvorak", "Dead", "KeyQ", ""],
    ["Turkish F", "ğ", "KeyE", ""],
    ["Russian", "я", "KeyZ", "KeyZ"],
    ["Russian", "Б", "Comma", "Comma"],
    ["Russian", ",", "Slash", "Slash"],
    ["Caps Lock", "Z", "KeyY", "KeyZ"],
    ["any", " ", "Space", "Space"],
  ];
  for (const [layout, key, code, expected] of presses) {
    assert.equal(shortcutKey({ key, code }), expected, `${layout} ${key}`);
  }
});

Deno.test("Ctrl+Z undoes and Ctrl+Y redoes on a German layout", () => {
  const done = [];
  const history = { undo: () => done.push("undo"), redo: () => done.push("redo") };
  const chord = { ctrlKey: true, target: { matches: () => false }, preventDefault() {} };
  undoByKey({ ...chord, key: "z", code: "KeyY" }, history);
  undoByKey({ ...chord, key: "y", code: "KeyZ" }, history);
  assert.deepEqual(done, ["undo", "redo"]);
});
