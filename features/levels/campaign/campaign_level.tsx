import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type GameId, isBattleGame } from "../../../engine/descriptors.ts";
import { pageUrl } from "../../../platform/site.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { RIGHT } from "../../../platform/ui/icons.ts";
import type { LevelProps } from "../level_screen.tsx";
import { lastLevel } from "../progress.ts";
import { anchorOf } from "./paths.ts";
import type { LevelPage } from "./outline.ts";
import { campaignStrings } from "./strings.ts";

/** A level of the campaign, whose win leads to the next one. */
export function CampaignLevel(
  { Screen, page }: { Screen: FunctionComponent<LevelProps>; page: LevelPage },
): VNode {
  const t = useStrings(campaignStrings);
  const { id, level, next } = page;
  const url = pageUrl(useSite(), next.path);
  useEffect(() => void (lastLevel().value = id), []);
  return (
    <Screen
      {...page}
      place={anchorOf(id)}
      next={({ text }) =>
        next.title !== null
          ? (
            <a class="button primary" href={url} autofocus>
              {t.next(next.title)}
              <Icon shape={RIGHT} />
            </a>
          )
          : <Ending game={level.game} text={text} url={url} />}
    />
  );
}

/** The winning bot goes into the library and is opened, so that it is the one on the ladder. */
function Ending({ game, text, url }: { game: GameId; text: string; url: string }): VNode {
  const t = useStrings(campaignStrings);
  if (!isBattleGame(game)) return <a class="button primary" href={url} autofocus>{t.seaBattle}</a>;

  async function climb(): Promise<void> {
    const [{ addToLibrary }, { rememberChoice }] = await Promise.all([
      import("../../library/library.ts"),
      import("../../library/open_choice.ts"),
    ]);
    const { id } = await addToLibrary({ game, name: t.ownBot, text });
    rememberChoice(game, { id });
    location.assign(url);
  }
  return (
    <button type="button" class="button primary" autofocus onClick={climb}>{t.toLadder}</button>
  );
}
