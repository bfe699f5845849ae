import assert from "node:assert/strict";
import * as fc from "fast-check";
import { snakes } from "../../../engine/snakes/mod.ts";
import { cardSentence } from "../../../features/snakes/card_sentence.ts";
import {
  describeMove,
  describeVerdict,
} from "../../../features/snakes/debugger/move_description.ts";
import { dragged, fitted, tapped } from "../../../features/snakes/sandbox/position_edits.ts";
import { LANGUAGES } from "../../../platform/language.ts";
import { battles } from "../../engine/snakes/arbitraries.ts";
import { ask } from "../../engine/snakes/history.ts";
import { checkProperty } from "../../support/property.ts";

const sizes = fc.integer({ min: 5, max: 12 });
const counts = fc.integer({ min: 1, max: 4 });
const edits = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.tuple(fc.constantFrom(tapped, dragged), fc.nat(), fc.nat(), fc.nat()),
  },
  { weight: 1, arbitrary: fc.tuple(fc.constant(fitted), counts, sizes) },
);

Deno.test("whatever is drawn in the sandbox is a position that the engine takes", () => {
  checkProperty(
    fc.property(counts, sizes, fc.array(edits, { size: "medium" }), (count, size, all) => {
      let position = fitted([], count, size);
      for (const [edit, a, b, c] of all) {
        if (edit === fitted) position = fitted(position, count = a, size = b);
        else position = edit(position, a % count, [b % size, c % size]);
        const programs = Array(count).fill("");
        const read = snakes.readScenario({ game: "snakes", programs, size, snakes: position });
        assert.deepEqual(read.diagnostics, []);
      }
    }),
  );
});

Deno.test("any card, move and placement can be put into words in both languages", () => {
  checkProperty(
    fc.property(battles, ({ scenario, cards }) => {
      const why = ask(scenario, "why", { snake: 0, move: "now" });
      const sentences = LANGUAGES.flatMap((lang) => [
        ...cards[0].map((card) => cardSentence(card, lang)),
        ...why ? [describeMove(why, "now", lang, false).headline] : [],
        ...(why?.verdicts ?? []).flatMap((verdict) =>
          verdict.placements.map((placement) =>
            describeVerdict(verdict, why.legal, lang, placement)
          )
        ),
      ]);
      for (const sentence of sentences) {
        assert.match(sentence, /^\p{Lu}.*\.$/u);
        assert.doesNotMatch(sentence, /undefined|NaN| {2}| [,.]/);
      }
    }),
    40,
  );
});
