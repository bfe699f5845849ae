// What Share offers for a battle besides its link. Each loads when it is chosen.
import type { BattleFormat } from "../links/share_dialog.tsx";
import { Loaded } from "./loaded.tsx";

export const BATTLE_FORMATS: readonly BattleFormat[] = [
  {
    label: { en: "Clip", ru: "Ролик" },
    View: ({ battle }) => (
      <Loaded load={() => import("./clip/clip_offer.tsx")}>
        {({ ClipOffer }) => <ClipOffer battle={battle} />}
      </Loaded>
    ),
  },
  {
    label: { en: "Embed", ru: "На сайт" },
    View: ({ battle }) => (
      <Loaded load={() => import("./embed/embed_offer.tsx")}>
        {({ EmbedOffer }) => <EmbedOffer battle={battle} />}
      </Loaded>
    ),
  },
];
