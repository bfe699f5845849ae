import type { VNode } from "preact";
import { mk61Wording } from "../../content/diagnostics/mk61.ts";
import { word } from "../../content/diagnostics/wording.ts";
import { uiStrings } from "../../content/strings/ui.ts";
import type { RemoteCalculator } from "../../services/mk61/remote_calculator.ts";
import { useSite, useStrings } from "../site.tsx";
import { IconButton } from "../ui/icon.tsx";
import { CLOSE } from "../ui/icons.ts";
import { Notice } from "../ui/notice.tsx";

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
