import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Wording } from "../../content/diagnostics/wording.ts";
import { workshopStrings } from "../../content/strings/workshop.ts";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { watchLinks } from "../../services/links/links.ts";
import { openLink } from "../../services/workshop/links.ts";
import type { Workshop } from "../../services/workshop/workshop.ts";
import { LinkProblem } from "../links/link_problem.tsx";
import { ProblemText } from "../links/problem_text.tsx";
import { useStrings } from "../site.tsx";
import { Notice } from "../ui/notice.tsx";

/** Opens the link in the address, and says what is wrong with it or with the battle's setup. */
export function Problems<T extends GameTypes>(
  { workshop, wording }: { workshop: Workshop<T>; wording: Wording },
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

  const { opponents, options } = workshop.config;
  return (
    <>
      {ofLink.length > 0 && (
        <LinkProblem
          diagnostics={ofLink}
          wording={wording}
          onClose={() => setOfLink([])}
        />
      )}
      {ofBattle.length > 0 && (
        <Notice tone="danger">
          <p>
            <ProblemText diagnostics={ofBattle} wording={wording} />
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
