import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { allWording } from "../../../cli/diagnostics.ts";
import { decodeHillLink, readHillFile } from "../../../engine/contest/tournament/files.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { damagedText } from "../../support/damage.ts";
import { checkProperty } from "../../support/property.ts";

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), "utf8");

function assertWorded({ diagnostics: [{ code }] }) {
  assert.ok(code in allWording, code);
}

Deno.test("a hill's file with a piece cut out or put in gives a hill, or an error in words", () => {
  checkProperty(
    fc.property(damagedText([fixture("hill_v1.json")], [...'{}[],"-9']), (text) => {
      const read = readHillFile(text);
      if (!read.ok) assertWorded(read);
    }),
    500,
  );
});

Deno.test("a damaged link is refused in words, and never gives another hill", () => {
  const link = fixture("hill_v1_link.txt");
  const hill = unwrap(decodeHillLink(link));
  checkProperty(
    fc.property(damagedText([link], [..."#%.\n", "pg1."]), (text) => {
      const read = decodeHillLink(text);
      if (read.ok) assert.deepEqual(read.value, hill);
      else assertWorded(read);
    }),
    500,
  );
});
