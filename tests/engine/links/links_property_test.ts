import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { checksum } from "../../../engine/checksum.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { pack } from "../../../engine/links/codec.ts";
import { decodeLink, encodeLink, findLinks } from "../../../engine/links/mod.ts";
import { libraryWording } from "../../../features/links/diagnostics.ts";
import { commonWording } from "../../../platform/common_diagnostics.ts";
import { checkProperty } from "../../support/property.ts";

const text = fc.oneof(fc.string({ unit: "binary", maxLength: 300 }), fc.constant("\uD800\r\n"));
const plain = (value) => JSON.parse(JSON.stringify(value));

const program = fc.record({
  kind: fc.constant("program"),
  game: fc.constantFrom("autowar", "snakes", "mk61"),
  name: text,
  text,
});
const battle = fc.integer({ min: 1, max: 4 }).chain((sides) => {
  const texts = fc.array(text, { minLength: sides, maxLength: sides });
  const game = fc.constantFrom("autowar", "snakes");
  return fc.record({
    kind: fc.constant("battle"),
    scenario: fc.record({ game, programs: texts, seed: fc.nat() }),
    names: texts,
    moment: fc.record({ tick: fc.nat(1_000_000), step: fc.nat() }),
    selected: fc.option(fc.nat()),
  });
});
const payload = fc.oneof(program, battle).map(plain);

function assertValueOrWords(parsed) {
  if (parsed.ok) return;
  assert.ok(parsed.diagnostics[0].code in { ...commonWording, ...libraryWording });
}

Deno.test("encoding then decoding is the identity, through line breaks and punctuation", () => {
  const tail = fc.constantFrom("", ".", ")", "_", " thanks", "\n#pg");
  checkProperty(fc.property(payload, fc.array(fc.nat()), tail, (sent, breaks, tail) => {
    const characters = [...`#${encodeLink(sent)}`];
    for (const at of breaks) characters[at % characters.length] += "\r\n";
    assert.deepEqual(unwrap(decodeLink(characters.join("") + tail)), sent);
  }));
});

Deno.test("an altered link never opens as something else", () => {
  checkProperty(fc.property(payload, fc.nat(), fc.nat(8), text, (sent, at, cut, insert) => {
    const link = encodeLink(sent);
    const from = at % link.length;
    const read = decodeLink(link.slice(0, from) + insert.slice(0, 3) + link.slice(from + cut));
    if (read.ok) assert.deepEqual(read.value, sent);
    assertValueOrWords(read);
  }));
});

Deno.test("any text, and any bytes or JSON behind a good checksum, give a value or an error", () => {
  const sealed = fc.oneof(
    fc.uint8Array({ maxLength: 600 }).map((bytes) => Buffer.from(bytes).toString("base64url")),
    fc.json().map(pack),
    fc.tuple(payload, fc.nat(), fc.jsonValue()).map(([sent, index, value]) => {
      const fields = Object.keys(sent);
      return pack(JSON.stringify({ ...sent, [fields[index % fields.length]]: value }));
    }),
  ).map((data) => `#pg1.${data}.${checksum(data)}`);
  const piece = fc.oneof(text, sealed, fc.constantFrom("#pg1.", "%", "%E2%80", "%23", "."));
  checkProperty(fc.property(fc.array(piece), (pieces) => {
    [decodeLink(pieces.join("")), ...findLinks(pieces.join(""))].forEach(assertValueOrWords);
  }));
});
