import type { VNode } from "preact";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { uiStrings } from "../../platform/ui/strings.ts";
import { word } from "../../platform/wording.ts";
import { mk61Wording } from "./diagnostics.ts";
import type { RemoteCalculator } from "./remote_calculator.ts";

/** Says so when a run reaches behaviour in which the emulator may differ from the machine. */
export function EngineNotes({ calculator }: { calculator: RemoteCalculator }): VNode | null {
  const { lang } = useSite();
  const t = useStrings(uiStrings);
  const { notes } = calculator.view.value;
  if (notes.length === 0) return null;
  return (
    <Notice tone="warning">
      <div class="mk61-notes">
        <div>{notes.map((note) => <p key={note.code}>{word(mk61Wording, note, lang)}</p>)}</div>
        <IconButton
          shape={CLOSE}
          label={t.close}
          onClick={() => calculator.call((session) => session.clearNotes())}
        />
      </div>
    </Notice>
  );
}
