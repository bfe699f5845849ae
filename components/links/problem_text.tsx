import type { VNode } from "preact";
import { commonWording } from "../../content/diagnostics/common.ts";
import { libraryWording } from "../../content/diagnostics/library.ts";
import { snakesWording } from "../../content/diagnostics/snakes.ts";
import { word, type Wording } from "../../content/diagnostics/wording.ts";
import { type Diagnostic, isError } from "../../engine/diagnostic.ts";
import { useSite } from "../site.tsx";

interface ProblemTextProps {
  diagnostics: readonly Diagnostic[];
  /** A game's own words, for a program with a mistake in it. */
  wording?: Wording;
}

/** Why a link, a file or a backup was refused. */
export function ProblemText({ diagnostics, wording }: ProblemTextProps): VNode {
  const known = { ...commonWording, ...libraryWording, ...snakesWording, ...wording };
  return <>{word(known, diagnostics.find(isError) ?? diagnostics[0], useSite().lang)}</>;
}
