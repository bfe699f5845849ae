import type { VNode } from "preact";
import { type Diagnostic, isError } from "../../engine/diagnostic.ts";
import { commonWording } from "../../platform/common_diagnostics.ts";
import { useGames } from "../../platform/game_views.ts";
import { useSite } from "../../platform/site_context.tsx";
import { word, type Wording } from "../../platform/wording.ts";
import { libraryWording } from "./diagnostics.ts";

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
