import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { findLevel, LEVELS } from "../../../../content/levels/campaign.ts";
import type { GameId } from "../../../../engine/descriptors.ts";
import { levelPageIn, withOpening } from "../../../../features/levels/campaign/outline.ts";
import AutoWarLevel from "../../../../islands/autowar_level.tsx";
import Mk61Level from "../../../../islands/mk61_level.tsx";
import SnakesLevel from "../../../../islands/snakes_level.tsx";
import { layoutStrings } from "../../../../platform/layout/strings.ts";
import { eachLanguage, siteOf } from "../../../../platform/site.ts";

/** Each game has an island of its own, so that a page loads only the game that it shows. */
const ISLANDS: Record<GameId, typeof AutoWarLevel> = {
  autowar: AutoWarLevel,
  snakes: SnakesLevel,
  mk61: Mk61Level,
};

export function staticParams(): PageProps["params"][] {
  return eachLanguage().flatMap(({ lang }) =>
    LEVELS.map(({ id, game }) => ({ lang, game, level: id.slice(game.length + 1) }))
  );
}

export default function LevelRoute(props: PageProps): VNode {
  const site = siteOf(props);
  const entry = findLevel(`${props.params.game}/${props.params.level}`);
  if (!entry) return <h1>{layoutStrings[site.lang].notFound}</h1>;
  const Island = ISLANDS[entry.game];
  return <Island site={site} page={withOpening(levelPageIn(entry, site.lang))} />;
}
