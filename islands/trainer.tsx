import type { VNode } from "preact";
import { TrainerPage } from "../components/contest/trainer/trainer_page.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { GameSite } from "../content/game_pages.ts";

export default function Trainer({ site, game }: GameSite): VNode {
  return (
    <SiteProvider site={site}>
      <TrainerPage game={game} />
    </SiteProvider>
  );
}
