import * as v from "valibot";
import { accept, error, type Parsed, refuse, warning } from "../../../engine/diagnostic.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { readJsonInMessage, readShape } from "../../../engine/schema.ts";
import {
  type QuarantinedRecord,
  quarantinedSchema,
  toQuarantined,
} from "../../../platform/store/entry.ts";
import { revisionSchema, savedProgramSchema } from "../records.ts";

const FORMAT = "poligon-backup";
const VERSION = 1;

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
export function parseBackup(text: string): Parsed<Backup> {
  const json = readJsonInMessage(text);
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
  const programs = read.value.programs.flatMap((record) => {
    const program = v.safeParse(programSchema, record);
    if (!program.success) setAside.push(toQuarantined("backup", record));
    return program.success ? [program.output] : [];
  });
  const count = read.value.programs.length - programs.length;
  const warnings = count > 0 ? [warning("backup.set-aside", { count })] : [];
  return accept({ madeAt, programs, settings, progress, preferences, setAside }, warnings);
}

/** Keeps to the size that an import accepts, by leaving out the oldest revisions if it must. */
export function printBackup(backup: Backup): string {
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 1)}\n`;
  const canShrink = backup.programs.some(({ revisions }) => revisions.length > 0);
  if (!canShrink || new TextEncoder().encode(text).length <= LIMITS.fileBytes) return text;
  const programs = backup.programs.map((program) => ({
    ...program,
    revisions: program.revisions.slice(0, program.revisions.length >> 1),
  }));
  return printBackup({ ...backup, programs });
}
