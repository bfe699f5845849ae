import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameTypes } from "../../engine/contest/game.ts";
import type { LinkPayload } from "../../engine/links/mod.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { SHARE } from "../../platform/ui/icons.ts";
import { useLazy } from "../../platform/ui/use_lazy.ts";
import { linkStrings } from "../links/strings.ts";
import { offersOf } from "./links.ts";
import type { Workshop } from "./workshop.ts";

/** The Share button. A running battle is shared as it stood when the button was pressed. */
export function Share<T extends GameTypes>({ workshop }: { workshop: Workshop<T> }): VNode {
  const t = useStrings(linkStrings);
  const [offers, setOffers] = useState<LinkPayload[] | "awaited" | null>(null);
  const open = (): void => setOffers(offersOf(workshop) ?? "awaited");
  useEffect(() => offers === "awaited" ? workshop.arena.arrival.subscribe(open) : undefined, [
    offers,
  ]);
  const [dialog, formats] = useLazy(
    offers !== null,
    () => Promise.all([import("../links/share_dialog.tsx"), import("../viewer/formats.tsx")]),
  ) ?? [];
  return (
    <>
      <button
        type="button"
        class="button share-button"
        onClick={open}
      >
        <Icon shape={SHARE} />
        <span>{t.share}</span>
      </button>
      {Array.isArray(offers) && dialog && (
        <dialog.ShareDialog
          payloads={offers}
          strip={workshop.game.syntax.strip}
          formats={formats?.BATTLE_FORMATS}
          onClose={() => setOffers(null)}
        />
      )}
    </>
  );
}
