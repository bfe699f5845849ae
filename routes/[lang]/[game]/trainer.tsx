import type { PageProps } from "fresh";
import type { VNode } from "preact";
import { eachBattleGame, gameSiteOf } from "../../../features/contests/pages.ts";
import Trainer from "../../../islands/trainer.tsx";

export const staticParams = eachBattleGame;

export default function TrainerRoute(props: PageProps): VNode {
  return <Trainer {...gameSiteOf(props)} />;
}
