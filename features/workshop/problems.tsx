import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { watchLinks } from "../links/links.ts";
import { LinkProblem, ProblemText } from "../links/problem_text.tsx";
import { openLink } from "./links.ts";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

/** Opens the link in the address, and says what is wrong with it or with the battle's setup. */
export function Problems<T extends GameTypes>(
  { workshop }: { workshop: Workshop<T> },
): VNode {
  const t = useStrings(workshopStrings);
  const [ofLink, setOfLink] = useState<Diagnostic[]>([]);
  const ofBattle = workshop.arena.problems.value;
  const ready = workshop.ready.value;
  useEffect(() => {
    if (!ready) return;
    return watchLinks(async (link) =>
      setOfLink(link.ok ? await openLink(workshop, link.value) : link.diagnostics)
    );
  }, [ready]);

  const { opponents, options } = workshop.firstSetup;
  return (
    <>
      {ofLink.length > 0 && (
        <LinkProblem
          diagnostics={ofLink}
          onClose={() => setOfLink([])}
        />
      )}
      {ofBattle.length > 0 && (
        <Notice tone="danger">
          <p>
            <ProblemText diagnostics={ofBattle} />
          </p>
          <button
            type="button"
            class="button"
            onClick={() => workshop.change({ opponents, options })}
          >
            {t.resetOptions}
          </button>
        </Notice>
      )}
    </>
  );
}
