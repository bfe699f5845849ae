import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { GAME_IDS } from "../../engine/descriptors.ts";
import { checkProgram, readProgramFile } from "../../engine/mod.ts";
import { decodeText } from "../../engine/text/decode.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import { checkProperty } from "../support/property.ts";

function inCodePage(name) {
  const glyphs = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return (text) => Uint8Array.from(text, (glyph) => glyphs.indexOf(glyph));
}

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16LE with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16BE with a mark": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Windows-1251": inCodePage("windows-1251"),
  "CP866": inCodePage("ibm866"),
};

const WORDS = "идём вперёд если враг рядом атака Поворот ЖДАТЬ цикл бой помощь старт".split(" ");

Deno.test("a program with Russian in it reads the same in every encoding", () => {
  const words = fc.shuffledSubarray(WORDS, { minLength: 2 });
  checkProperty(fc.property(words, ([label, ...comment]) => {
    const text = `${label}: F.${label} * ${comment.join(" ")}\r\n`;
    for (const [name, encode] of Object.entries(ENCODERS)) {
      assert.equal(decodeText(encode(text)), text, name);
    }
  }));
});

Deno.test("the built-in bots in Russian read the same in every encoding", () => {
  const bots = Object.values(BATTLE_VIEWS).flatMap(({ builtIns }) => builtIns);
  for (const { id, text } of bots) {
    const plain = text.ru.replace(/[^\p{ASCII}а-яё]/giu, "-");
    for (const [name, encode] of Object.entries(ENCODERS)) {
      assert.equal(decodeText(encode(plain)), plain, `${id} in ${name}`);
    }
  }
});

Deno.test("UTF-8 that starts late in a long file is found", () => {
  const text = `${"PAUSE\n".repeat(100_000)}* вперёд`;
  assert.ok(decodeText(Buffer.from(text)).endsWith("* вперёд"));
});

Deno.test("a byte order mark says UTF-8 even if a character is damaged", () => {
  assert.equal(decodeText(Uint8Array.of(...Buffer.from("\uFEFFF * caf"), 0xE9)), "F * caf\uFFFD");
});

Deno.test("any bytes in any game's file give a program or a diagnostic", () => {
  const bytes = fc.uint8Array({ maxLength: 2000, size: "max" });
  checkProperty(fc.property(bytes, fc.constantFrom(...GAME_IDS), (bytes, game) => {
    const file = readProgramFile("bot", bytes, game);
    const read = file.ok ? checkProgram(game, file.value.text) : file;
    assert.equal(read.ok, !read.diagnostics.some(({ severity }) => severity === "error"));
  }));
});
