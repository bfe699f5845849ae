import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { GAME_IDS, type GameId } from "../../../../engine/descriptors.ts";
import AutoWarHomework from "../../../../islands/autowar_homework.tsx";
import Mk61Homework from "../../../../islands/mk61_homework.tsx";
import SnakesHomework from "../../../../islands/snakes_homework.tsx";
import { layoutStrings } from "../../../../platform/layout/strings.ts";
import { eachLanguage, siteOf } from "../../../../platform/site.ts";

const ISLANDS: Record<GameId, typeof AutoWarHomework> = {
  autowar: AutoWarHomework,
  snakes: SnakesHomework,
  mk61: Mk61Homework,
};

export function staticParams(): PageProps["params"][] {
  return eachLanguage().flatMap(({ lang }) => GAME_IDS.map((game) => ({ lang, game })));
}

export default function HomeworkRoute(props: PageProps): VNode {
  const site = siteOf(props);
  const game = GAME_IDS.find((id) => id === props.params.game);
  if (!game) return <h1>{layoutStrings[site.lang].notFound}</h1>;
  const Island = ISLANDS[game];
  return <Island site={site} />;
}
