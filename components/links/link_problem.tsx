import type { VNode } from "preact";
import type { Wording } from "../../content/diagnostics/wording.ts";
import { linkStrings } from "../../content/strings/links.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useStrings } from "../site.tsx";
import { IconButton } from "../ui/icon.tsx";
import { CLOSE } from "../ui/icons.ts";
import { Notice } from "../ui/notice.tsx";
import { ProblemText } from "./problem_text.tsx";

interface LinkProblemProps {
  diagnostics: readonly Diagnostic[];
  wording?: Wording;
  onClose(): void;
}

/** What a page shows for a link that it cannot open. */
export function LinkProblem({ diagnostics, wording, onClose }: LinkProblemProps): VNode {
  const t = useStrings(linkStrings);
  return (
    <Notice tone="danger">
      <div class="link-problem">
        <p>
          <strong>{t.cannotOpen}</strong>{" "}
          <ProblemText diagnostics={diagnostics} wording={wording} />
        </p>
        <IconButton shape={CLOSE} label={t.dismiss} onClick={onClose} />
      </div>
    </Notice>
  );
}
