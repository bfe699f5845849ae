import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type BattleLink, oversizeLinkError } from "../../../engine/links/mod.ts";
import { useGame } from "../../../platform/game_views.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { COPY, OPEN } from "../../../platform/ui/icons.ts";
import { Notice } from "../../../platform/ui/notice.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { ProblemText } from "../../links/problem_text.tsx";
import { copyField } from "../../links/share_ways.tsx";
import { embedSnippet, embedUrl } from "./address.ts";
import { embedStrings } from "./strings.ts";

/** The part of Share that gives a battle's `<iframe>`. */
export function EmbedOffer({ battle }: { battle: BattleLink }): VNode {
  const site = useSite();
  const t = useStrings(embedStrings);
  const { passwords } = useGame(battle.scenario.game);
  const field = useRef<HTMLTextAreaElement>(null);
  const [kind, setKind] = useState<"battle" | "example">("battle");
  const embed = { battle, isEditable: kind === "example" };
  const tooLarge = useMemo(() => oversizeLinkError(battle), [battle]);
  if (tooLarge) {
    return (
      <Notice tone="danger">
        <ProblemText diagnostics={[tooLarge]} />
      </Notice>
    );
  }
  return (
    <>
      <p>{t.about}</p>
      <Segmented
        label={t.kind}
        options={(["battle", "example"] as const).map((value) => ({ value, label: t[value] }))}
        value={kind}
        onChange={setKind}
      />
      <p class="muted">
        {embed.isEditable ? t.aboutExample : t.aboutBattle}{" "}
        {battle.scenario.programs.some((text) => passwords?.hides(text)) && t.staysLocked}
      </p>
      <label class="field">
        <span>{t.code}</span>
        <textarea
          ref={field}
          class="embed-code"
          readOnly
          rows={3}
          value={embedSnippet(site, embed)}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="share-ways">
        <button type="button" class="button primary" onClick={() => copyField(field.current!, t)}>
          <Icon shape={COPY} />
          {t.copy}
        </button>
        <a class="button" href={embedUrl(site, embed)} target="_blank" rel="noopener">
          <Icon shape={OPEN} />
          {t.preview}
        </a>
      </div>
    </>
  );
}
