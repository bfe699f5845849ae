import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  offsetsOf,
  smallestChange,
  withPlainLineEnds,
} from "../../../platform/editor/code_mirror/offsets.ts";
import { routineFixes } from "../../../platform/editor/problems.ts";
import { checkProperty } from "../../support/property.ts";

const text = fc.array(fc.constantFrom("a", "b", "\n", "\r", "\r\n")).map((parts) => parts.join(""));

Deno.test("an offset names the same place whatever the line ends", () => {
  checkProperty(fc.property(text, text, (before, after) => {
    const { toDocument, toText } = offsetsOf(`${before}|${after}`);
    const inDocument = withPlainLineEnds(before).length;
    assert.equal(toDocument({ from: before.length, to: before.length }).from, inDocument);
    assert.equal(toText(inDocument), before.length);
  }));
});

Deno.test("the smallest change turns one text into the other", () => {
  checkProperty(fc.property(text, text, (before, after) => {
    const { from, to, insert } = smallestChange(before, after);
    assert.equal(before.slice(0, from) + insert + before.slice(to), after);
  }));
});

Deno.test("fixes made together never overlap, and include no guess", () => {
  const problem = fc.tuple(fc.constantFrom(true, false, undefined), fc.nat(30), fc.nat(4))
    .map(([certain, from, length]) => (
      { severity: "warning", fix: { from, to: from + length, insert: "", certain } }
    ));
  checkProperty(fc.property(fc.array(problem), (problems) => {
    const fixes = routineFixes(problems);
    assert.equal(fixes.length > 0, problems.some(({ fix }) => fix.certain));
    fixes.forEach(({ from, certain }, index) => {
      assert.equal(certain, true);
      assert.ok(index === 0 || fixes[index - 1].to < from);
    });
  }));
});
