import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import type { Workshop } from "../../workshop/workshop.ts";
import { isFromGamos } from "../views.ts";
import { snakesWorkshopStrings } from "./strings.ts";

interface Props {
  workshop: Workshop<SnakesTypes>;
}

/** Shown while a snake of the Gamos game fights under a rule that it was not made for. */
export function BestSuggestion({ workshop }: Props): JSX.Element | null {
  const t = useStrings(snakesWorkshopStrings);
  const [declined, setDeclined] = useState<string | null>(null);
  const classic =
    useComputed(() => workshop.teams.value.find(({ text }) => isFromGamos(text))?.name).value;
  if (classic === undefined || classic === declined) return null;
  if (workshop.options.value.choice === "best") return null;
  return (
    <Notice>
      <p>{t.suggestBest(classic)}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          onClick={() => workshop.configure({ choice: "best" })}
        >
          {t.useBest}
        </button>
        <button type="button" class="button" onClick={() => setDeclined(classic)}>
          {t.keepRandom}
        </button>
      </div>
    </Notice>
  );
}
