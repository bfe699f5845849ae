import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { PasteField } from "../../platform/ui/paste_field.tsx";
import { receivedUrl } from "./links.ts";
import { ProblemText } from "./problem_text.tsx";
import { linkStrings } from "./strings.ts";

/** Opens a link in this copy of the app, whichever site it was made on. */
export function OpenLinkDialog({ onClose }: { onClose(): void }): VNode {
  const site = useSite();
  const t = useStrings(linkStrings);
  const [problem, setProblem] = useState<Diagnostic[] | null>(null);

  async function open(text: string): Promise<void> {
    const url = await receivedUrl(site, text);
    if (!url.ok) return setProblem(url.diagnostics);
    onClose();
    location.assign(url.value);
  }

  return (
    <Dialog title={t.openLink} onClose={onClose}>
      <p class="muted">{t.openLinkHint}</p>
      <PasteField label={t.link} action={t.open} onSubmit={open} />
      {problem && (
        <Notice tone="danger">
          <ProblemText diagnostics={problem} />
        </Notice>
      )}
    </Dialog>
  );
}
