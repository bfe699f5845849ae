import { type Diagnostic, error } from "../diagnostic.ts";
import { LIMITS } from "../limits.ts";

/** The error for a program whose text is past the limit. Every parser asks this first. */
export function oversizeError(text: string): Diagnostic | undefined {
  const limit = LIMITS.programBytes;
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding.
  const fits = text.length * 3 <= limit ||
    (text.length <= limit && new TextEncoder().encode(text).length <= limit);
  return fits ? undefined : error("limit.program-size", { kibibytes: limit / 1024 });
}

export function oversizeFileError(byteLength: number): Diagnostic | undefined {
  if (byteLength <= LIMITS.fileBytes) return undefined;
  return error("limit.file-size", { mebibytes: LIMITS.fileBytes / 2 ** 20 });
}
