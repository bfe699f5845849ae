import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { unwrap } from "../../../engine/diagnostic.ts";
import { finish } from "../../../engine/job.ts";
import { encodeLevelLink, printLevelFile, readLevel } from "../../../engine/levels/format.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { encodeLink } from "../../../engine/links/mod.ts";
import { readProgramFile } from "../../../engine/program_file.ts";
import { importAll } from "../../../features/library/importing.ts";
import { decodeFile, sortFile, sortText } from "../../../features/library/intake.ts";
import { programsOffered } from "../../../features/library/offered.ts";
import { sharedBytes, sharedText, testWithShared } from "../../support/shared.ts";

const bytes = (text, encoding) => new Uint8Array(Buffer.from(text, encoding));
const problem = (parsed) => parsed.diagnostics[0]?.code;
const link = (game) => `#${encodeLink({ kind: "program", game, name: "Linked", text: "F" })}`;

Deno.test("a file's ending names its game in any case, unless a game is given", () => {
  const read = (name, game) => readProgramFile(name, bytes("F"), game);
  assert.deepEqual(unwrap(read("C:\\bots\\My.bot.AW")), {
    game: "autowar",
    name: "My.bot",
    text: "F",
  });
  assert.equal(unwrap(read("lander.mk61.txt")).game, "mk61");
  assert.equal(unwrap(read("bot.aw", "mk61")).game, "mk61");
  assert.equal(unwrap(read("bot.txt", "autowar")).name, "bot");
  assert.equal(problem(read("bot.txt")), "file.unknown-game");
});

Deno.test("every encoding of a file gives the same text", () => {
  const text = "F ; вперед";
  const encodings = [
    bytes(`\uFEFF${text}`),
    bytes(`\uFEFF${text}`, "utf16le"),
    bytes("F ; \xE2\xEF\xE5\xF0\xE5\xE4", "latin1"),
    bytes("F ; \xA2\xAF\xA5\xE0\xA5\xA4\x1A", "latin1"),
  ];
  for (const encoded of encodings) {
    assert.equal(unwrap(readProgramFile("a.aw", encoded)).text, text);
  }
});

Deno.test("a file past a limit, or not text, is refused with the cause", async () => {
  const read = (content) => problem(readProgramFile("a.aw", content));
  const atLimit = "F".repeat(LIMITS.programBytes);
  assert.equal(read(bytes(`\uFEFF${atLimit}`, "utf16le")), undefined);
  assert.equal(read(bytes(`\uFEFF${atLimit}F`, "utf16le")), "limit.program-size");
  assert.equal(read(bytes(atLimit.repeat(8))), "limit.program-size");
  assert.equal(read(new Uint8Array(LIMITS.fileBytes + 1)), "limit.file-size");
  assert.equal(read(bytes("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "latin1")), "file.not-text");
  assert.equal(problem(await sortFile(new File([" \n"], "a.txt"))), "file.empty");
});

Deno.test("pasted text is sorted by what it is", () => {
  const sorted = (text) => unwrap(finish(sortText("Pasted", text)));
  const card = ["card and", ...Array(6).fill(". . . . . . ."), "@ T . . . . ."].join("\n");
  assert.equal(sorted(`name: Asp\n${card}`).program.name, "Asp");
  assert.equal(sorted("```text\nFORWARD\n```\n").program.text, "FORWARD\n");
  assert.equal(sorted("ИП1 ИП2 + С/П").program.game, "mk61");
  assert.equal(sorted(`* after ${link("snakes")}\nFORWARD`).program.game, "autowar");
  assert.equal(sorted(`1 ${link("autowar")}\n2 ${link("autowar")}`).kind, "links");
  assert.equal(sorted(`see ${link("autowar")} and ${link("snakes")}`).links.length, 2);
  assert.equal(sorted(`https://example.org/en/autowar${link("autowar")}`).kind, "links");
  assert.equal(sorted(link("autowar")).kind, "links");
  assert.equal(sorted("FORWARD.nowhere").kind, "unsorted");
});

Deno.test("a picker takes its own game's programs, even with mistakes, and no other's", async () => {
  const offered = (text) => programsOffered("autowar", text, "Pasted");
  assert.equal(unwrap(await offered("FORWARD.nowhere"))[0].text, "FORWARD.nowhere");
  assert.equal(unwrap(await offered(`${link("snakes")} ${link("autowar")}`)).length, 1);
  assert.equal(problem(await offered(link("snakes"))), "file.other-game");
  assert.equal(problem(await offered(link("autowar").slice(0, -9))), "link.cut-off");
});

Deno.test("levels are offered once each, and are never taken for programs", async () => {
  const [one, other] = ["One", "Other"].map((title) =>
    unwrap(readLevel({ game: "mk61", title, task: "", trials: [[{ keys: "1", X: "1" }]] }))
  );
  const chat = [one, other, one].map((level) => `> #${encodeLevelLink(level)}, by Monday`);
  const sources = [
    [link("autowar"), ...chat].join("\n"),
    new File([printLevelFile(one)], "a.json"),
  ];
  const { levels, added, problems } = await importAll(sources, "Pasted");
  assert.deepEqual({ levels, added, problems }, { levels: [one, other], added: 1, problems: [] });
  assert.equal(problem(await programsOffered("mk61", chat[0], "")), "link.level");
  assert.equal(problem(await programsOffered("mk61", printLevelFile(one), "")), "file.level");
});

testWithShared("the published sample and a Gamos snake are recognised", async () => {
  const sample = new File([sharedText("autowar/published-sample.txt")], "sample.txt");
  assert.equal(unwrap(await sortFile(sample)).program.game, "autowar");
  const snk = sharedBytes("snakes/classic/HANTER.SNK");
  assert.equal(unwrap(readProgramFile("x.SnK", snk)).name, "HANTER");
  assert.equal(unwrap(readProgramFile("-", snk, "snakes")).name, "HANTER");
  assert.match(problem(readProgramFile("x.snk", snk.slice(0, -5))), /^snakes\.snk/);
});

Deno.test("a file of no known ending is read in any of the encodings", async () => {
  const text = '{"name": "кусака идёт вперёд и кусает врага"}';
  const codes = [...text].map((letter) => letter.charCodeAt(0));
  const utf16 = new Uint8Array(Uint16Array.from(codes).buffer);
  const cp1251 = codes.map((code) => code === 0x451 ? 0xB8 : code > 127 ? code - 0x350 : code);
  const utf8 = [text, `\uFEFF${text}`].map((one) => new TextEncoder().encode(one));
  for (const bytes of [...utf8, utf16, [0xFF, 0xFE, ...utf16], cp1251]) {
    assert.equal(await decodeFile(Uint8Array.from(bytes)), text);
  }
});
