import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LinkPayload } from "../../engine/links/mod.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Icon, IconButton } from "../../platform/ui/icon.tsx";
import { SHARE } from "../../platform/ui/icons.ts";
import { ShareDialog, type Strip } from "./share_dialog.tsx";
import { linkStrings } from "./strings.ts";

interface ShareButtonProps {
  /** Asked when the button is pressed, so a running battle is shared as it stood then. */
  offers(): LinkPayload[];
  /** The game's `Syntax.strip`, for a link that is too long. */
  strip?: Strip;
  /** Only the icon. */
  compact?: boolean;
}

export function ShareButton({ offers, strip, compact }: ShareButtonProps): VNode {
  const t = useStrings(linkStrings);
  const [payloads, setPayloads] = useState<LinkPayload[]>([]);
  const open = (): void => setPayloads(offers());
  return (
    <>
      {compact
        ? <IconButton shape={SHARE} label={t.share} onClick={open} />
        : (
          <button type="button" class="button share-button" onClick={open}>
            <Icon shape={SHARE} />
            <span>{t.share}</span>
          </button>
        )}
      {payloads.length > 0 && (
        <ShareDialog
          payloads={payloads}
          strip={strip}
          onClose={() => setPayloads([])}
        />
      )}
    </>
  );
}
