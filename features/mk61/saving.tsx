// Saving and sharing take the listing. The registers go too only once they are written into it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProgramLink } from "../../engine/links/mod.ts";
import { mk61Syntax } from "../../engine/mk61/listing/syntax.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { MenuDialog } from "../../platform/ui/choice_list.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { SHARE } from "../../platform/ui/icons.ts";
import { ShareDialog } from "../links/share_dialog.tsx";
import { linkStrings } from "../links/strings.ts";
import { presetLines } from "./listing_merge.ts";
import { mk61Strings } from "./strings.ts";
import type { CalculatorWorkspace } from "./workspace.ts";

/** Says whether the library has the registers, and offers to save them. */
export function SavedRegisters({ workspace }: { workspace: CalculatorWorkspace }): VNode {
  const t = useStrings(mk61Strings);
  const { listing, draft } = workspace;
  const names = presetLines(workspace.unlisted)
    .map((line) => line.split(" ")[0].replace("angle", t.angle)).join(", ");
  const isSaved = draft.saved.value?.deleted === false;
  const hasPresets = listing && presetLines(listing).length > 0;
  return (
    <div class="mk61-saved-registers">
      <p>
        {names
          ? (isSaved ? t.savedWithout : t.savesWithout)(names)
          : listing && (hasPresets ? t.registersListed : t.registersEmpty)}
      </p>
      {names && (
        <button type="button" class="button" onClick={() => workspace.saveRegisters()}>
          {t.saveRegisters}
        </button>
      )}
    </div>
  );
}

/** Asks first whether the registers go too, if the listing lacks them. */
export function ShareProgram({ workspace }: { workspace: CalculatorWorkspace }): VNode {
  const t = useStrings(mk61Strings);
  const { share } = useStrings(linkStrings);
  const [question, setQuestion] = useState<{ values: string; text: string } | null>(null);
  const [offer, setOffer] = useState<{ title: string; link: ProgramLink } | null>(null);
  const show = (title: string, text: string = workspace.draft.text.peek()): void =>
    setOffer({
      title,
      link: { kind: "program", game: "mk61", name: workspace.draft.name.peek(), text },
    });
  const hasPresets = (): boolean => presetLines(workspace.listing ?? { registers: {} }).length > 0;

  function begin(): void {
    const values = presetLines(workspace.unlisted).join(", ");
    if (values) setQuestion({ values, text: workspace.textWithRegisters() });
    else show(hasPresets() ? t.shareWith : t.shareWithout);
  }

  return (
    <>
      <IconButton shape={SHARE} label={share} onClick={begin} />
      {question && (
        <MenuDialog
          title={t.shareQuestion}
          choices={[
            {
              label: t.withRegisters,
              detail: question.values,
              choose: () => show(t.shareWith, question.text),
            },
            {
              label: t.listingOnly,
              detail: t.listingOnlyHelp,
              choose: () => show(hasPresets() ? t.shareListing : t.shareWithout),
            },
          ]}
          onClose={() => setQuestion(null)}
        />
      )}
      {offer && (
        <ShareDialog
          payloads={[offer.link]}
          title={offer.title}
          strip={mk61Syntax.strip}
          onClose={() => setOffer(null)}
        />
      )}
    </>
  );
}
