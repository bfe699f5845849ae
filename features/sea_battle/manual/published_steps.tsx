// The manual's view of the published program: the reader's own copy, a routine at a time.
import type { VNode } from "preact";
import { addressOf, hexByte } from "../../../engine/mk61/address.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Notice } from "../../../platform/ui/notice.tsx";
import { useLazy } from "../../../platform/ui/use_lazy.ts";
import { PublishedForm } from "../published_form.tsx";
import { storedListing } from "../stored_listing.ts";

const FORM_ID = "published-listing";

const en = {
  kept: "Your copy is kept on this device. Its steps are shown below, beside each routine.",
  play: "Play against it",
  steps: (first: string, last: string) => `Steps ${first} to ${last}:`,
  missing: "paste the listing to see them",
};

const ru: typeof en = {
  kept:
    "Ваша копия сохранена на этом устройстве. Её шаги показаны ниже, рядом с каждой процедурой.",
  play: "Сыграть с этой программой",
  steps: (first, last) => `Шаги ${first}–${last}:`,
  missing: "вставьте листинг, чтобы их увидеть",
};

const strings: Bilingual<typeof en> = { en, ru };

/** What each step holds. Undefined without a copy, and then the assembler is never loaded. */
function usePublishedWords(): string[] | undefined {
  const published = useLazy(storedListing.value !== null, () => import("../published.tsx"));
  return published?.publishedWords.value;
}

/** Asks for a copy, or says that there is one. */
export function PublishedCopy(): VNode {
  const site = useSite();
  const t = useStrings(strings);
  const hasCopy = usePublishedWords() !== undefined;
  return (
    <div id={FORM_ID} class={hasCopy ? undefined : "panel sea-copy"}>
      {hasCopy
        ? (
          <Notice tone="good">
            {t.kept} <a href={pageUrl(site, "/sea-battle?published")}>{t.play}</a>
          </Notice>
        )
        : <PublishedForm />}
    </div>
  );
}

export interface StepRange {
  first: number;
  last: number;
}

export function PublishedSteps({ first, last }: StepRange): VNode {
  const t = useStrings(strings);
  const words = usePublishedWords()?.slice(first, last + 1);
  const address = (step: number): string => hexByte(addressOf(step));
  return (
    <>
      <strong>{t.steps(address(first), address(last))}</strong> {words
        ? (
          <ol translate={false}>
            {words.map((word, index) => (
              <li key={index}>
                <small>{address(first + index)}</small> {word}
              </li>
            ))}
          </ol>
        )
        : <a href={`#${FORM_ID}`}>{t.missing}</a>}
    </>
  );
}
