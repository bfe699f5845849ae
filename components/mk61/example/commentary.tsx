import type { VNode } from "preact";
import { mk61Wording } from "../../../content/diagnostics/mk61.ts";
import { word } from "../../../content/diagnostics/wording.ts";
import { OPCODE_HELP } from "../../../content/mk61_opcodes.ts";
import { keyHelp } from "../../../content/strings/mk61_key_help.ts";
import type { Deed, Frame } from "../../../engine/mk61/rehearsal/types.ts";
import { useSite } from "../../site.tsx";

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
