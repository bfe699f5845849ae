import assert from "node:assert/strict";
import { countRu, formatNumber, LANGUAGES } from "../../platform/language.ts";

const NUMBERS = [
  ...Array(1300).keys(),
  ...[0.5, 1.5, 21.25, 1 / 3, 1234.5678, -1, -12, -123, -1234, 12_011, 999_999, 1e6, 2 ** 32],
];

Deno.test("numbers are written as Intl writes them", () => {
  for (const lang of LANGUAGES) {
    const { format } = new Intl.NumberFormat(lang);
    assert.deepEqual(NUMBERS.map((number) => formatNumber(number, lang)), NUMBERS.map(format));
  }
});

Deno.test("a Russian count takes the form that Intl chooses", () => {
  const rules = new Intl.PluralRules("ru");
  assert.deepEqual(
    NUMBERS.map((count) => countRu(count, "one", "few", "many").split(" ").at(-1)),
    NUMBERS.map((count) => rules.select(count).replace("other", "few")),
  );
});
