import type { VNode } from "preact";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { Notice } from "../../platform/ui/notice.tsx";
import { levelWording } from "../levels/diagnostics.ts";
import { ProblemText } from "../links/problem_text.tsx";
import { homeworkWording } from "./diagnostics.ts";

const WORDING = { ...levelWording, ...homeworkWording };

export function Reason({ diagnostics }: { diagnostics: readonly Diagnostic[] }): VNode {
  return <ProblemText diagnostics={diagnostics} wording={WORDING} />;
}

/** Why a level, a file or a chat was refused, if it was. */
export function Problem(
  { diagnostics }: { diagnostics: readonly Diagnostic[] | null | undefined },
): VNode | null {
  if (!diagnostics?.length) return null;
  return (
    <Notice tone="danger">
      <Reason diagnostics={diagnostics} />
    </Notice>
  );
}
