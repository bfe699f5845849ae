import type { VNode } from "preact";
import type { Deed, Frame } from "../../../engine/mk61/rehearsal/types.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { word } from "../../../platform/wording.ts";
import { mk61Wording } from "../diagnostics.ts";
import { OPCODE_HELP } from "../opcode_strings.ts";
import { keyHelp } from "./key_help_strings.ts";

/** What the last key or instruction did. A doubt about the real machine takes its place. */
export function Commentary({ deed, note }: { deed: Deed; note: Frame["note"] }): VNode {
  const { lang } = useSite();
  const help = { ...OPCODE_HELP[lang], ...keyHelp[lang] };
  return (
    <>
      <code>{deed.address && `${deed.address}. `}{deed.name}</code>
      {" — "}
      {note ? word(mk61Wording, note, lang) : help[deed.kind]}
    </>
  );
}
