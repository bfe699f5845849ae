import type { VNode } from "preact";
import { workshopStrings } from "../../content/strings/workshop.ts";
import type { GameTypes } from "../../engine/contest/game.ts";
import { addToLibrary } from "../../services/library/library.ts";
import { toast } from "../../services/toast.ts";
import { acceptChallenge, dismissChallenge } from "../../services/workshop/links.ts";
import type { Workshop } from "../../services/workshop/workshop.ts";
import { useStrings } from "../site.tsx";
import { IconButton } from "../ui/icon.tsx";
import { CLOSE } from "../ui/icons.ts";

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
    document.querySelector(".workshop-panel")?.scrollIntoView({ block: "nearest" });
  };
  const save = (): void => {
    addToLibrary({ game: draft.game, ...bot });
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
        <button type="button" class="button" onClick={editCopy}>{t.editCopy}</button>
        <button type="button" class="button" onClick={save}>{t.saveIt}</button>
      </div>
      <IconButton shape={CLOSE} label={t.hide} onClick={() => dismissChallenge(workshop)} />
    </div>
  );
}
