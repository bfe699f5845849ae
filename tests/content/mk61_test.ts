import assert from "node:assert/strict";
import { scriptOf } from "../../content/examples/mk61/example.ts";
import { recordScript } from "../../engine/mk61/recording/record.ts";
import { lineResults, meetsExpectation } from "../../engine/mk61/recording/recording.ts";
import { LANGUAGES } from "../../platform/language.ts";
import { examplesOf } from "./pieces.ts";

for (const [id, example] of await examplesOf("mk61")) {
  Deno.test(`the example ${id} does what the text says, in both languages`, () => {
    for (const lang of LANGUAGES) {
      const { recording, listingProblems, keyProblems } = recordScript(scriptOf(example, lang));
      assert.deepEqual([...listingProblems, ...keyProblems], []);
      assert.deepEqual(recording.frames.filter(({ note }) => note), [], "it must be exact");
      const results = lineResults(recording);
      example.lines.forEach((expected, line) => {
        assert.ok(Object.keys(expected).length > 1, `${expected.keys} makes no claim`);
        assert.ok(
          meetsExpectation(results[line], expected),
          JSON.stringify([expected, results[line]]),
        );
      });
    }
  });
}
