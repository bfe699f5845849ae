import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { snakesWorkshopStrings } from "../../../content/strings/snakes_workshop.ts";
import { suggestsBest } from "../../../engine/snakes/passport.ts";
import { snakesSyntax } from "../../../engine/snakes/syntax.ts";
import { CHOICES, type SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Workshop } from "../../../services/workshop/workshop.ts";
import { useStrings } from "../../site.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Segmented } from "../../ui/segmented.tsx";

interface Props {
  workshop: Workshop<SnakesTypes>;
}

export function ChoiceField({ workshop }: Props): JSX.Element {
  const t = useStrings(snakesWorkshopStrings);
  const { choice } = workshop.options.value;
  return (
    <div class="field">
      <Segmented
        label={t.choice}
        options={CHOICES.map((value) => ({ value, label: t.choices[value] }))}
        value={choice}
        onChange={(choice) => workshop.configure({ choice }, "replay")}
      />
      <p class="muted">{t.choiceHelp[choice]}</p>
    </div>
  );
}

/** Shown while a snake of the Gamos game fights under a rule that it was not made for. */
export function BestSuggestion({ workshop }: Props): JSX.Element | null {
  const t = useStrings(snakesWorkshopStrings);
  const [declined, setDeclined] = useState<string | null>(null);
  const classic = useComputed(() =>
    workshop.teams.value.find(({ text }) => {
      const parsed = snakesSyntax.parse(text);
      return parsed.ok && suggestsBest(parsed.value);
    })?.name
  ).value;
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
