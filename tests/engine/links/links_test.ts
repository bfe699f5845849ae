import assert from "node:assert/strict";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { Buffer } from "node:buffer";
import { checksum } from "../../../engine/checksum.ts";
import { unwrap } from "../../../engine/diagnostic.ts";
import { LIMITS } from "../../../engine/limits.ts";
import {
  CHAT_LIMIT,
  decodeLink,
  encodeLink,
  findLinks,
  oversizeLinkError,
} from "../../../engine/links/mod.ts";
import { Random } from "../../../engine/random.ts";
import { sharedText, testWithShared } from "../../support/shared.ts";

const bot = { kind: "program", game: "autowar", name: "Ёжик", text: "start: STEP ; вперёд\n" };
const PAGE = "https://someone.github.io/poligon/en/autowar#";
const url = PAGE + encodeLink(bot);
const problem = (text) => decodeLink(text).diagnostics[0]?.code;

/** A link made from docs/links.md with zlib alone. */
function forge(json) {
  const data = deflateRawSync(json).toString("base64url");
  return `${PAGE}pg1.${data}.${checksum(data)}`;
}

Deno.test("zlib alone can read a link, and make one", () => {
  const [marker, data, sum] = encodeLink(bot).split(".");
  assert.equal(marker, "pg1");
  assert.equal(parseInt(sum, 16), crc32(data));
  assert.deepEqual(JSON.parse(inflateRawSync(Buffer.from(data, "base64url")).toString()), bot);
  assert.deepEqual(unwrap(decodeLink(forge(JSON.stringify({ ...bot, later: 1 })))), bot);
});

Deno.test("a link opens after what chats and mail do to it", () => {
  const wrapped = (width, joint) => url.match(new RegExp(`.{1,${width}}`, "g")).join(joint);
  const texts = [
    ...[".", ",", ")", "!?", "»", "_", "-", "…", ">", "and more"].map((tail) => url + tail),
    ...[1, 7, 46, 72].map((width) => wrapped(width, "\r\n")),
    wrapped(40, "\n> "),
    wrapped(40, "%0A"),
    wrapped(40, "%20"),
    wrapped(40, "\u200B"),
    wrapped(40, "%E2%80%8B"),
    `Try [mine](${url}), it wins. Really.`,
    url.replace(/[_.#-]/g, "\\$&"),
    encodeURIComponent(url).replaceAll(".", "%2E"),
    `https://mail.example/out?to=${encodeURIComponent(encodeURIComponent(url))}&id=100%`,
    `  ${encodeLink(bot)}\n`,
  ];
  for (const text of texts) assert.deepEqual(unwrap(decodeLink(text)), bot, text);
});

Deno.test("a link cut anywhere says that it is cut off", () => {
  for (let length = PAGE.length + 1; length < url.length; length++) {
    assert.equal(problem(url.slice(0, length)), "link.cut-off", `at ${length}`);
  }
  assert.equal(problem(`${url.slice(0, -20)}… see you there. Tomorrow`), "link.cut-off");
});

Deno.test("a link with a character changed or lost says that it is damaged", () => {
  for (let at = PAGE.length + 4; at < url.length; at++) {
    const isData = at < url.length - 9;
    if (url[at] === ".") continue;
    for (const other of [url[at] === "Z" ? "Y" : "Z", ...(isData ? ["", "*"] : [])]) {
      assert.equal(problem(url.slice(0, at) + other + url.slice(at + 1)), "link.damaged");
    }
  }
  assert.equal(problem(forge("not JSON")), "link.damaged");
  assert.equal(problem(forge(JSON.stringify({ ...bot, text: 5 }))), "link.damaged");
});

Deno.test("a later version, game or kind says that it is newer", () => {
  assert.equal(problem(`${PAGE}pg2.anything`), "link.newer");
  assert.equal(problem(forge(JSON.stringify({ ...bot, game: "corewar" }))), "link.newer");
  assert.equal(problem(forge(JSON.stringify({ kind: "tournament" }))), "link.newer");
});

Deno.test("a link past a limit names it, for the sender too", () => {
  assert.equal(problem(forge(" ".repeat(20 * LIMITS.linkBytes))), "link.too-large");
  const long = { ...bot, text: "x".repeat(LIMITS.programBytes + 1) };
  assert.equal(problem(encodeLink(long)), "limit.program-size");
  assert.equal(oversizeLinkError(long).code, "limit.program-size");
  assert.equal(oversizeLinkError(bot), undefined);
  const atLimit = JSON.stringify(bot).replace(/[^ -~]/g, "?").padEnd(LIMITS.linkBytes);
  assert.equal(problem(forge(atLimit)), undefined);
  assert.equal(problem(forge(`${atLimit} `)), "link.too-large");
});

Deno.test("other text holds no link", () => {
  assert.equal(problem("https://example.org/page#p1. Hello"), "link.missing");
  assert.deepEqual(findLinks("start: STEP"), []);
});

Deno.test("thirty links are found in a chat, and a bad one spoils no other", () => {
  const bots = Array.from({ length: 30 }, (_, index) => ({ ...bot, name: `Bot ${index}` }));
  const lines = bots.map((one, index) => `[12:${index}] Аня: вот ${PAGE}${encodeLink(one)}!`);
  lines.splice(10, 0, url.slice(0, -15));
  const found = findLinks(lines.join("\n"));
  assert.equal(found[10].diagnostics[0].code, "link.cut-off");
  assert.deepEqual(found.filter(({ ok }) => ok).map(unwrap), bots);
});

Deno.test("the links of one text stop unpacking at the limit of a file", () => {
  const large = forge(JSON.stringify({ ...bot, name: "x".repeat(1_000_000) }));
  const found = findLinks(`${large}\n`.repeat(1000));
  assert.equal(found.length, 34);
  assert.deepEqual(found.at(-1).diagnostics[0].values, { mebibytes: 32 });
});

Deno.test("a dense nine-card snake fits in a chat message", () => {
  const random = new Random(61);
  const word = () => random.pick(["", "!"]) + random.pick([..."_#btHBT"]) + (1 + random.below(5));
  const row = (y) =>
    Array.from({ length: 7 }, (_, x) => x === 3 && y === 3 ? "@  " : word().padEnd(3));
  const card = (n) => [`card or  Card ${n}`, ...[0, 1, 2, 3, 4, 5, 6].map((y) => row(y).join(" "))];
  const text = Array.from({ length: 9 }, (_, n) => card(n).join("\n")).join("\n\n");
  assert.ok((PAGE + encodeLink({ ...bot, game: "snakes", text })).length <= CHAT_LIMIT);
});

testWithShared("the published sample fits in a chat message with its comments", () => {
  const text = sharedText("autowar/published-sample.txt");
  assert.ok((PAGE + encodeLink({ ...bot, text })).length <= CHAT_LIMIT);
});
