import type { VNode } from "preact";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { BattleMaker } from "../../homework/battle_maker.tsx";
import type { GoalWords } from "../../homework/goal_editor.tsx";
import type { Workshop } from "../../workshop/workshop.ts";
import { snakesBoard } from "../board/view.ts";
import { snakesLevelWords } from "../level/words.ts";

export const goalWords: Bilingual<GoalWords> = {
  en: {
    facts: {
      reach: "Bring the head to a flag",
      avoid: "Keep off the red cells",
      ring: "Close a ring with another snake",
    },
    figures: {
      own: "Your snake's length",
      enemies: "The other snakes' length",
      cover: "Flags under your snake",
    },
  },
  ru: {
    facts: {
      reach: "Добраться головой до флажка",
      avoid: "Не заползать на красные клетки",
      ring: "Сомкнуться в кольцо с другой змеёй",
    },
    figures: {
      own: "Длина вашей змеи",
      enemies: "Длина остальных змей",
      cover: "Флажков под вашей змеёй",
    },
  },
};

export function LevelMaker({ source }: { source: Workshop<SnakesTypes> }): VNode {
  return (
    <BattleMaker
      workshop={source}
      view={snakesBoard}
      words={useStrings(snakesLevelWords)}
      goalWords={useStrings(goalWords)}
    />
  );
}
