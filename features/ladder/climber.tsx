// The bot that climbs, which is the one that the workshop has open.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BattleViews, type BuiltIn, useGame } from "../../platform/game_views.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { SHARE } from "../../platform/ui/icons.ts";
import { lazyComponent } from "../../platform/ui/use_lazy.ts";
import { Draft } from "../library/draft.ts";
import { savedPrograms } from "../library/library.ts";
import type { Ladder } from "./ladder.ts";
import { ladderStrings } from "./strings.ts";

const BotPicker = lazyComponent(async () => (await import("../library/bot_picker.tsx")).BotPicker);
const ShareDialog = lazyComponent(async () =>
  (await import("../links/share_dialog.tsx")).ShareDialog
);

export function useClimber(game: BattleViews): Draft {
  const { lang } = useSite();
  function open(): Draft {
    const { name, text } = game.builtIns.find(({ id }) => id === game.firstVisit.starter)!;
    return new Draft(game, { name: name[lang], text: text[lang] });
  }
  const [draft, setDraft] = useState(open);
  useEffect(() => {
    // Back shows a page as it was left, and the next page may have chosen another bot.
    async function reopen({ persisted }: PageTransitionEvent): Promise<void> {
      if (!persisted) return;
      const latest = open();
      await latest.loaded;
      setDraft(latest);
    }
    addEventListener("pageshow", reopen);
    return () => removeEventListener("pageshow", reopen);
  }, []);
  return draft;
}

interface ClimberPickerProps {
  draft: Draft;
  ladder: Ladder;
  onClose(): void;
}

/** The built-in bots on offer are the hill's own, since they fit its cap. */
export function ClimberPicker({ draft, ladder, onClose }: ClimberPickerProps): VNode {
  const both = (text: string): BuiltIn["text"] => ({ en: text, ru: text });
  const builtIns = ladder.rungs.map(({ id, name, summary, text }) => ({
    id,
    name: both(name),
    summary: both(summary),
    text: both(text),
  }));
  return (
    <BotPicker
      game={draft.game}
      builtIns={builtIns}
      startAt={savedPrograms(draft.game).length > 0 ? "library" : "built-in"}
      onPick={(bot, origin) => draft.openPicked(bot, origin)}
      onClose={onClose}
    />
  );
}

/** What the top of a hill offers. */
export function ChallengeButton(
  { draft, ladder, autofocus }: { draft: Draft; ladder: Ladder; autofocus?: boolean },
): VNode {
  const t = useStrings(ladderStrings);
  const { syntax } = useGame(ladder.conditions.game);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button primary"
        autofocus={autofocus}
        onClick={() => setOpen(true)}
      >
        <Icon shape={SHARE} />
        {t.challenge}
      </button>
      {isOpen && (
        <ShareDialog
          title={t.challenge}
          payloads={[draft.link()]}
          strip={syntax.strip}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
