import type { JSX } from "preact";
import type { Direction } from "../../../engine/snakes/types.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { toast } from "../../../platform/ui/toast.ts";
import { ARROWS } from "../icons.ts";
import type { Inquiry } from "./inquiry.ts";
import { whyStrings } from "./strings.ts";

export function MakeCard({ inquiry }: { inquiry: Inquiry }): JSX.Element | null {
  const t = useStrings(whyStrings);
  const { lang } = useSite();
  const legal = inquiry.explanation.value?.legal ?? [];
  const { obstacle } = inquiry;
  if (legal.length === 0) return null;
  return (
    <fieldset class="why-section">
      <legend>{t.makeCard}</legend>
      <p class="muted">{obstacle ? t.cannotMake[obstacle] : t.makeCardHint}</p>
      <div class="why-buttons">
        {legal.map((direction) => (
          <button
            key={direction}
            type="button"
            class="button"
            disabled={obstacle !== null}
            onClick={() => makeCard(inquiry, direction, lang)}
          >
            <Icon shape={ARROWS[direction]} />
            {t.go(t.anyWay([direction]))}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Makes the card and says what happened. */
export async function makeCard(
  inquiry: Inquiry,
  direction: Direction,
  lang: Language,
): Promise<void> {
  const t = whyStrings[lang];
  const index = await inquiry.makeCard(direction, t.madeNote);
  if (index !== null) toast(t.madeCard(index + 1));
  else if (inquiry.obstacle) toast(t.cannotMake[inquiry.obstacle]);
}
