import type { VNode } from "preact";
import type { AutoWarTypes } from "../../../engine/autowar/types.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { BattleMaker } from "../../homework/battle_maker.tsx";
import type { GoalWords } from "../../homework/goal_editor.tsx";
import type { Workshop } from "../../workshop/workshop.ts";
import { autowarBoard } from "../board/view.ts";
import { autowarLevelWords } from "../level/words.ts";

export const goalWords: Bilingual<GoalWords> = {
  en: {
    facts: { reach: "Bring the first robot to a flag", avoid: "Keep off the red cells" },
    figures: {
      own: "Your robots",
      enemies: "Enemy robots",
      cover: "Your robots on flags",
      energy: "Your army's energy",
      founderEnergy: "The first robot's energy",
      fullChildren: "Children with full energy",
    },
  },
  ru: {
    facts: { reach: "Привести первого робота к флажку", avoid: "Не заходить на красные клетки" },
    figures: {
      own: "Ваших роботов",
      enemies: "Вражеских роботов",
      cover: "Ваших роботов на флажках",
      energy: "Энергия вашей армии",
      founderEnergy: "Энергия первого робота",
      fullChildren: "Потомков с полной энергией",
    },
  },
};

export function LevelMaker({ source }: { source: Workshop<AutoWarTypes> }): VNode {
  return (
    <BattleMaker
      workshop={source}
      view={autowarBoard}
      words={useStrings(autowarLevelWords)}
      goalWords={useStrings(goalWords)}
    />
  );
}
