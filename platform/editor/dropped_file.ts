import { error } from "../../engine/diagnostic.ts";
import { LIMITS } from "../../engine/limits.ts";
import { decodeText } from "../../engine/text/decode.ts";
import { oversizeError } from "../../engine/text/size.ts";
import { commonWording } from "../common_diagnostics.ts";
import type { Language } from "../language.ts";
import { toast } from "../ui/toast.ts";
import { word } from "../wording.ts";

/** The text of a file in any encoding. Past a limit it says so and gives null. */
export async function readDroppedFile(file: File, language: Language): Promise<string | null> {
  const tooLarge = file.size > LIMITS.fileBytes;
  const text = tooLarge ? "" : decodeText(new Uint8Array(await file.arrayBuffer()));
  const refusal = tooLarge
    ? error("limit.file-size", { mebibytes: LIMITS.fileBytes / 2 ** 20 })
    : oversizeError(text);
  if (!refusal) return text;
  toast(word(commonWording, refusal, language));
  return null;
}
