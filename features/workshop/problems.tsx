import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { Diagnostic } from "../../engine/diagnostic.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { LinkProblem, ProblemText } from "../links/problem_text.tsx";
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
  const links = useLazy(useHasFragment(), () => import("./open_link.ts"));
  useEffect(() => ready ? links?.followLinks(workshop, setOfLink) : undefined, [ready, links]);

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

/** Whether the page's address has had a fragment, which may be a link. */
function useHasFragment(): boolean {
  const [hasHad, setHasHad] = useState(Boolean(globalThis.location?.hash));
  useEffect(() => {
    const check = (): void => void (location.hash && setHasHad(true));
    addEventListener("hashchange", check);
    check();
    return () => removeEventListener("hashchange", check);
  }, []);
  return hasHad;
}
