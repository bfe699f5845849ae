import type { VNode } from "preact";
import type { GameTypes } from "../../engine/contest/game.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { CLOSE } from "../../platform/ui/icons.ts";
import { toast } from "../../platform/ui/toast.ts";
import { acceptChallenge, dismissChallenge } from "./links.ts";
import { workshopStrings } from "./strings.ts";
import type { Workshop } from "./workshop.ts";

/** What can be done with a bot that came by link, for as long as it is in the editor untouched. */
export function ChallengeBar<T extends GameTypes>(
  { workshop }: { workshop: Workshop<T> },
): VNode | null {
  const t = useStrings(workshopStrings);
  const { draft } = workshop;
  const bot = workshop.setup.value.challenge?.bot;
  if (!bot || bot.text !== draft.text.value) return null;

  const isBroken = workshop.isStale.value;
  const editCopy = (): void => {
    workshop.tab.value = "";
    dismissChallenge(workshop);
    workshop.attention.value = "panel";
  };
  const save = (): void => {
    draft.save();
    toast(t.saved);
  };
  return (
    <div class="challenge">
      <p>{isBroken ? t.brokenChallenge(bot.name) : t.challenge(bot.name)}</p>
      <div class="row">
        {!isBroken && (
          <button
            type="button"
            class="button primary"
            onClick={() => acceptChallenge(workshop)}
          >
            {t.fightIt}
          </button>
        )}
        <button type="button" class="button" onClick={editCopy}>
          {draft.saved.value ? t.editIt : t.editCopy}
        </button>
        {!draft.saved.value && (
          <button type="button" class="button" onClick={save}>{t.saveIt}</button>
        )}
      </div>
      <IconButton shape={CLOSE} label={t.hide} onClick={() => dismissChallenge(workshop)} />
    </div>
  );
}
