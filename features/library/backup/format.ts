import * as v from "valibot";
import { accept, error, type Parsed, refuse, warning } from "../../../engine/diagnostic.ts";
import { forEachInSlices, type Job } from "../../../engine/job.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { jsonInMessage, readShape } from "../../../engine/schema.ts";
import { readLargeJson } from "../../../engine/text/large_json.ts";
import {
  type QuarantinedRecord,
  quarantinedSchema,
  toQuarantined,
} from "../../../platform/store/entry.ts";
import { revisionSchema, savedProgramSchema } from "../records.ts";

const FORMAT = "poligon-backup";
const VERSION = 1;

const PROGRAMS_IN_A_SLICE = 50;

const programSchema = v.object({
  ...savedProgramSchema.entries,
  revisions: v.optional(v.array(revisionSchema), []),
});

export type BackedUpProgram = v.InferOutput<typeof programSchema>;

export interface Backup {
  /** An ISO 8601 time. */
  madeAt: string;
  programs: BackedUpProgram[];
  settings: Record<string, unknown>;
  progress: Record<string, unknown>;
  /** The theme and the language. */
  preferences: Record<string, string>;
  setAside: QuarantinedRecord[];
}

const backupSchema = v.object({
  version: v.literal(VERSION),
  madeAt: v.string(),
  programs: v.array(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  progress: v.optional(v.record(v.string(), v.unknown()), {}),
  preferences: v.optional(v.record(v.string(), v.string()), {}),
  setAside: v.optional(v.array(quarantinedSchema), []),
});

/** Whether a text sets out to be a backup, whole or not. */
export function looksLikeBackup(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** A program that cannot be read is set aside, and costs none of the others. */
export function* parseBackup(text: string): Job<Parsed<Backup>> {
  const json = yield* readLargeJson(jsonInMessage(text));
  const data = json.ok ? json.value : undefined;
  if (!v.is(v.looseObject({ format: v.literal(FORMAT) }), data)) {
    const isBroken = !json.ok && looksLikeBackup(text);
    return refuse(error(isBroken ? "backup.damaged" : "backup.not-a-backup"));
  }
  if (typeof data.version === "number" && data.version > VERSION) {
    return refuse(error("backup.newer"));
  }
  const read = readShape(backupSchema, data);
  if (!read.ok) return refuse({ ...error("backup.damaged"), cause: read.diagnostics[0] });

  const { madeAt, settings, progress, preferences } = read.value;
  const setAside = [...read.value.setAside];
  const programs: BackedUpProgram[] = [];
  yield* forEachInSlices(read.value.programs, PROGRAMS_IN_A_SLICE, (record) => {
    const program = v.safeParse(programSchema, record);
    if (program.success) programs.push(program.output);
    else setAside.push(toQuarantined("backup", record));
  });
  const count = read.value.programs.length - programs.length;
  const warnings = count > 0 ? [warning("backup.set-aside", { count })] : [];
  return accept({ madeAt, programs, settings, progress, preferences, setAside }, warnings);
}

/**
 * The file's text, in parts. It keeps to the size that an import accepts, by leaving out the oldest
 * revisions if it must.
 */
export function* printBackup(backup: Backup): Job<string[]> {
  const { programs, ...rest } = backup;
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...rest }, null, 1);
  const parts: string[] = [];
  const encoder = new TextEncoder();
  let bytes = 0;
  const add = (part: string): void => {
    parts.push(part);
    bytes += encoder.encode(part).length;
  };
  add(`${head.slice(0, -"\n}".length)},\n "programs": [`);
  for (let from = 0; from < programs.length; from += PROGRAMS_IN_A_SLICE) {
    yield from / programs.length;
    const list = JSON.stringify(programs.slice(from, from + PROGRAMS_IN_A_SLICE), null, 1);
    add((from > 0 ? "," : "") + list.slice(1, -"\n]".length));
  }
  add("\n ]\n}\n");
  const canShrink = programs.some(({ revisions }) => revisions.length > 0);
  if (!canShrink || bytes <= LIMITS.fileBytes) return parts;
  const shorter = programs.map((program) => ({
    ...program,
    revisions: program.revisions.slice(0, program.revisions.length >> 1),
  }));
  return yield* printBackup({ ...backup, programs: shorter });
}
