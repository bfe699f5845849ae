import type { VNode } from "preact";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { ProblemText } from "./problem_text.tsx";
import { linkStrings } from "./strings.ts";

interface LinkProblemProps {
  diagnostics: readonly Diagnostic[];
  onClose(): void;
}

/** What a page shows for a link that it cannot open. */
export function LinkProblem({ diagnostics, onClose }: LinkProblemProps): VNode {
  const t = useStrings(linkStrings);
  return (
    <Notice tone="danger">
      <div class="link-problem">
        <p>
          <strong>{t.cannotOpen}</strong> <ProblemText diagnostics={diagnostics} />
        </p>
        <IconButton shape={CLOSE} label={t.dismiss} onClick={onClose} />
      </div>
    </Notice>
  );
}
