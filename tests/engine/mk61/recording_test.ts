import assert from "node:assert/strict";
import { recordScript } from "../../../engine/mk61/recording/record.ts";
import { displayReading, lineResults } from "../../../engine/mk61/recording/recording.ts";

const displays = (keys, listing = "") =>
  lineResults(recordScript({ listing, keys }).recording).map(({ display }) =>
    displayReading(display)
  );

Deno.test("keys may be spelled in Russian, in Latin or one key at a time", () => {
  for (
    const keys of [
      "1,5 В↑ 6 × F√ x→Пa /-/ П→xa −",
      "1.5 ENT 6 * SQRT STO a CHS RCL A -",
      "1 · 5 ^ 6 x F − Пa +/- ИПа -",
    ]
  ) assert.deepEqual(displays(keys), ["-6."], keys);
});

Deno.test("an unknown key is refused with its position, and so is an overlong script", () => {
  const { recording, keyProblems } = recordScript({ listing: "", keys: "1 +\n2 banana" });
  assert.equal(recording, null);
  assert.deepEqual(keyProblems.map(({ span }) => span), [{ from: 6, to: 12 }]);
  const long = recordScript({ listing: "", keys: "1 ".repeat(5000) });
  assert.equal(long.keyProblems[0].code, "mk61.too-many-keys");
});

Deno.test("a recording has a frame for each word and each instruction", () => {
  const listing = "Fx² x→П3 С/П";
  const { frames, registers } = recordScript({ listing, keys: "12 С/П" }).recording;
  assert.deepEqual(frames.map(({ action }) => action?.name), [
    undefined,
    ...["12", "С/П", "Fx²", "x→П3", "С/П"],
  ]);
  assert.equal(listing.slice(frames[4].span.from, frames[4].span.to), "x→П3");
  assert.deepEqual(registers, ["T", "Z", "Y", "X", "R3"]);
});

Deno.test("a long run is cut short in the recording but keeps its result", () => {
  const listing = "x→П0 Сx next: 1 + FL0 next С/П";
  assert.deepEqual(displays("5000 С/П", listing), ["5000."]);
  assert.ok(recordScript({ listing, keys: "5000 С/П" }).recording.frames.length < 1000);
});
