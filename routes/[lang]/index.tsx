import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { showsIn } from "../../content/showcase.ts";
import { BATTLE_GAME_IDS } from "../../engine/descriptors.ts";
import { Features, ForTeachers, GameCards } from "../../features/home/game_cards.tsx";
import { homeStrings } from "../../features/home/strings.ts";
import { outlineIn } from "../../features/levels/campaign/outline.ts";
import FrontDoor from "../../islands/front_door.tsx";
import LiveBattle from "../../islands/showcase.tsx";
import { openingOf } from "../../platform/arena/opening.ts";
import { eachLanguage, siteOf } from "../../platform/site.ts";

export const staticParams = eachLanguage;

export default function Home(props: PageProps): VNode {
  const site = siteOf(props);
  const t = homeStrings[site.lang];
  const levels = outlineIn(site.lang).flatMap(({ chapters }) => chapters)
    .flatMap(({ levels }) => levels);
  const shows = showsIn(site.lang);
  const { scenario, from } = shows[BATTLE_GAME_IDS[0]];
  return (
    <div class="home">
      <div class="home-hero">
        <div class="home-words">
          <h1>{t.headline.map((line) => <span key={line}>{`${line} `}</span>)}</h1>
          <p>{t.lede}</p>
          {/* As prerendered it is right for a newcomer, so the battle may load first. */}
          <div data-can-wait>
            <FrontDoor site={site} levels={levels} />
          </div>
        </div>
        <div>
          <LiveBattle site={site} shows={shows} opening={openingOf(scenario, from)} />
        </div>
      </div>
      <GameCards />
      <Features />
      <ForTeachers />
    </div>
  );
}
