import type { VNode } from "preact";
import { type Diagnostic, isError } from "../../engine/diagnostic.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { useGames } from "../../platform/game_views.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE } from "../../platform/ui/icons.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { word, type Wording } from "../../platform/wording.ts";
import { libraryWording } from "./diagnostics.ts";
import { linkStrings } from "./strings.ts";

interface ProblemTextProps {
  diagnostics: readonly Diagnostic[];
  /** Words beyond those for links, files and the page's games. */
  wording?: Wording;
}

/** Why a link, a file or a backup was refused. */
export function ProblemText({ diagnostics, wording }: ProblemTextProps): VNode {
  const known = Object.assign(
    {},
    commonWording,
    libraryWording,
    ...useGames().map((game) => game.wording),
    wording,
  );
  return <>{word(known, diagnostics.find(isError) ?? diagnostics[0], useSite().lang)}</>;
}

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
