// A link's fragment is `pg<version>.<data>.<checksum>`; docs/links.md has the whole format.
import { deflateSync, Inflate } from "fflate";
import { checksum } from "../checksum.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "../diagnostic.ts";
import { finish, type Job } from "../job.ts";
import { LIMITS } from "../limits.ts";
import { oversizeError } from "../text/size.ts";
import { type LinkPayload, programsOf, readPayload } from "./payload.ts";

const VERSION = 1;

/** These links hold no `LinkPayload`. Each has its own reader, and `decodeLink` names its kind. */
export const LEVEL_KIND = "level";
export const HILL_KIND = "hill";

/** Even text that does not compress takes fewer characters than this at the limit. */
const MAX_DATA_LENGTH = LIMITS.linkBytes * 1.5;

/** A payload as a URL's fragment, without the `#`. */
export function encodeLink(payload: LinkPayload): string {
  return encodeLinkData(payload);
}

/** The same for a payload of any kind. */
export function encodeLinkData(payload: object): string {
  const data = pack(JSON.stringify(payload));
  return `pg${VERSION}.${data}.${checksum(data)}`;
}

/** The error that this payload's link would give its receiver for being past a limit. */
export function oversizeLinkError(payload: LinkPayload): Diagnostic | undefined {
  const size = new TextEncoder().encode(JSON.stringify(payload)).length;
  if (size > LIMITS.linkBytes) return tooLarge();
  return programsOf(payload).map(({ text }) => oversizeError(text)).find(Boolean);
}

/** Whether a text holds something meant as a link of ours, whole or not. */
export function hasLink(text: string): boolean {
  return scan(text).length > 0;
}

/** The first link in a text: an address, a fragment, or a message with one in it. */
export function decodeLink(text: string): Parsed<LinkPayload> {
  const [first] = scan(text);
  return first ? readCandidate(first) : noLink(text);
}

/**
 * The first link in a text whose payload `read` takes for its own. Failing that, the first damaged
 * one's error. Undefined if every link is of another kind.
 */
export function decodeLinkAs<T>(
  text: string,
  read: (payload: unknown) => Parsed<T> | undefined,
): Parsed<T> | undefined {
  const candidates = scan(text);
  let failure = candidates.length === 0 ? noLink(text) : undefined;
  for (const candidate of candidates) {
    const payload = unpackCandidate(candidate);
    const found = payload.ok ? read(payload.value) : undefined;
    if (found) return found;
    if (!payload.ok) failure ??= payload;
  }
  return failure;
}

function noLink(text: string): Parsed<never> {
  return refuse(error(/#(pg?\d*)?$/.test(text.trim()) ? "link.cut-off" : "link.missing"));
}

/** Every link in a text such as a pasted chat, in order, with the error of each that is bad. */
export function findLinks(text: string): Parsed<LinkPayload>[] {
  return finish(findLinksInSlices(text));
}

/** The same as a job, for a chat with hundreds. */
export function* findLinksInSlices(text: string): Job<Parsed<LinkPayload>[]> {
  const links: Parsed<LinkPayload>[] = [];
  let unpacked = 0;
  const candidates = scan(text);
  for (const candidate of candidates) {
    if (links.length > 0) yield links.length / candidates.length;
    const link = readCandidate(candidate);
    unpacked += unpackedSize(link);
    // Together they get the room of one imported file.
    if (unpacked > LIMITS.fileBytes) return [...links, refuse(tooLarge(LIMITS.fileBytes))];
    links.push(link);
  }
  return links;
}

/** The fragment of each link in a text, without its `#` and whatever a chat has added. */
export function fragmentsIn(text: string): string[] {
  return scan(text).map(({ version, rest }) => `pg${version}.${splitRest(rest)[0]}`);
}

/** The whole match, the data, and the checksum if there is one. */
function splitRest(rest: string): string[] {
  return /^([\w-]*)(?:\.([0-9a-f]{8}))?/.exec(rest.replace(/\s+/g, ""))!;
}

function unpackedSize(link: Parsed<LinkPayload>): number {
  if (link.ok) return JSON.stringify(link.value).length;
  return link.diagnostics[0].code === "link.too-large" ? LIMITS.linkBytes : 0;
}

function readCandidate(candidate: Candidate): Parsed<LinkPayload> {
  const payload = unpackCandidate(candidate);
  if (!payload.ok) return payload;
  const kind = (payload.value as { kind?: unknown } | null)?.kind;
  const isOther = kind === LEVEL_KIND || kind === HILL_KIND;
  return isOther ? refuse(error(`link.${kind}`)) : readPayload(payload.value);
}

function unpackCandidate({ version, rest }: Candidate): Parsed<unknown> {
  if (version !== VERSION) return refuse(error(version > VERSION ? "link.newer" : "link.damaged"));
  const [, data, sum] = splitRest(rest);
  if (data.length > MAX_DATA_LENGTH) return refuse(tooLarge());
  if (sum === undefined) return refuse(error(hasEnding(rest) ? "link.damaged" : "link.cut-off"));
  return sum === checksum(data) ? readData(data) : refuse(error("link.damaged"));
}

/** A link that still ends in something like a checksum was altered rather than cut short. */
function hasEnding(rest: string): boolean {
  return /\.[\w-]{8}/.test(rest.split(/\s|:\/\//, 1)[0]);
}

function readData(data: string): Parsed<unknown> {
  try {
    const json = unpack(data, LIMITS.linkBytes);
    return json === null ? refuse(tooLarge()) : accept(JSON.parse(json));
  } catch {
    return refuse(error("link.damaged"));
  }
}

function tooLarge(limit: number = LIMITS.linkBytes): Diagnostic {
  return error("link.too-large", { mebibytes: limit / 2 ** 20 });
}

/** DEFLATE grows data at most 1,032 times, so one slice cannot overshoot a limit by much. */
const SLICE_BYTES = 256;

/** Text as raw DEFLATE in unpadded base64url. */
export function pack(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The packed text, or null as soon as it passes `maxBytes`. Throws if the data is malformed. */
function unpack(data: string, maxBytes: number): string | null {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let size = 0;
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let from = 0; from < binary.length; from += SLICE_BYTES) {
    const to = from + SLICE_BYTES;
    const slice = Uint8Array.from(binary.slice(from, to), (char) => char.charCodeAt(0));
    inflater.push(slice, to >= binary.length);
    if (size > maxBytes) return null;
  }
  return text;
}

/** What stands after one `#pg<version>.` in a text, up to the next. */
export interface Candidate {
  version: number;
  rest: string;
}

const MARKER = /#\s*p\s*g\s*(\d{1,6})\s*\./;

/** Every place in a text where a link's fragment starts. A lone fragment needs no `#`. */
export function scan(text: string): Candidate[] {
  const [, ...parts] = `#${tidy(text)}`.split(MARKER);
  const candidates: Candidate[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    candidates.push({ version: Number(parts[index]), rest: parts[index + 1] });
  }
  return candidates;
}

/** Undoes what mail, chats and redirects do to a link: escapes, quoting and invisible marks. */
function tidy(text: string): string {
  return percentDecode(percentDecode(text))
    .replace(/[\p{Cf}\\]/gu, "")
    .replace(/^[> \t]+/gm, "");
}

function percentDecode(text: string): string {
  const decoder = new TextDecoder();
  return text.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return decoder.decode(bytes);
  });
}
