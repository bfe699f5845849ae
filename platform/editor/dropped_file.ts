import type { Diagnostic } from "../../engine/diagnostic.ts";
import { oversizeError, oversizeFileError } from "../../engine/text/size.ts";
import { commonWording } from "../common_diagnostics.ts";
import type { Language } from "../language.ts";
import { toast } from "../ui/toast.ts";
import { word } from "../wording.ts";

/** The text of a file in any encoding. Past a limit it says so and gives null. */
export async function readDroppedFile(file: File, language: Language): Promise<string | null> {
  const refuse = (problem: Diagnostic): null => {
    toast(word(commonWording, problem, language));
    return null;
  };
  const tooLarge = oversizeFileError(file.size);
  if (tooLarge) return refuse(tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { decodeText } = await import("../../engine/text/decode.ts");
  const text = decodeText(bytes);
  const tooLong = oversizeError(text);
  return tooLong ? refuse(tooLong) : text;
}
