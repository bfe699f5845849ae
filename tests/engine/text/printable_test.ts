import assert from "node:assert/strict";
import { checkProgram } from "../../../engine/api.ts";
import { printableText } from "../../../engine/text/printable.ts";

Deno.test("a printable program keeps its lines and means the same", () => {
  const text = "a:\tF\fL\x1AR * \x1B[2J\rP\vG.a\r\n";
  assert.equal(printableText(text), "a:\tF L R * \uFFFD[2J\nP G.a\r\n");
  assert.deepEqual(checkProgram("autowar", printableText(text)), checkProgram("autowar", text));
});
