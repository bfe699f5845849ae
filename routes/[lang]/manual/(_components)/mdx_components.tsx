import { isValidElement, toChildArray, type VNode } from "preact";
import { LEVELS } from "../../../../content/levels/campaign.ts";
import { manualIn, type ManualPage, type Section } from "../../../../content/manual/contents.ts";
import {
  CampaignLevels,
  Command,
  CommandIndex,
  type CommandProps,
  CommandTable,
  RescuerPart,
  TimeTable,
} from "../../../../features/autowar/manual/figures.tsx";
import { anchorOf } from "../../../../features/levels/campaign/paths.ts";
import { Glossary } from "../../../../features/manual/glossary.tsx";
import { OriginalSections } from "../../../../features/manual/originals.tsx";
import { H2, H3, Link, Ours, Ruling, Table, Tip } from "../../../../features/manual/prose.tsx";
import { OpcodeTable } from "../../../../features/mk61/manual/opcode_table.tsx";
import {
  Cards,
  CellLegend,
  EditorPicture,
  GroupLegend,
  Placements,
} from "../../../../features/snakes/manual/figures.tsx";
import Progress from "../../../../islands/exercise_progress.tsx";
import { pageUrl } from "../../../../platform/site.ts";
import { useSite } from "../../../../platform/site_context.tsx";
import { BattleExampleFigure, BattleExerciseFigure } from "./battle.tsx";
import {
  CalculatorExampleFigure,
  CalculatorExerciseFigure,
  KeyChart,
  PublishedListing,
  PublishedRoutine,
  WholeListing,
} from "./calculator.tsx";
import { CodeBlock } from "./code_block.tsx";

/** An id starts with its folder in `content/`. */
const isCalculators = (id: string): boolean => id.startsWith("mk61/");

function Example({ id }: { id: string }): VNode {
  return isCalculators(id) ? <CalculatorExampleFigure id={id} /> : <BattleExampleFigure id={id} />;
}

function Exercise({ id }: { id: string }): VNode {
  return isCalculators(id)
    ? <CalculatorExerciseFigure id={id} />
    : <BattleExerciseFigure id={id} />;
}

/** A section's exercises, each leading to the page that it stands on. */
export function SectionProgress({ section }: { section: Section }): VNode | null {
  const site = useSite();
  const pages = manualIn(site.lang).filter((page) => page.section === section);
  const exercises = LEVELS.filter(({ game }) => game === section).flatMap(
    ({ id, source: { title } }) => {
      const page = pages.find((page) => exercisesOn(page).includes(id));
      if (!page) return [];
      const href = `${pageUrl(site, page.path)}#${anchorOf(id)}`;
      return [{ id, title: title[site.lang], href }];
    },
  );
  return exercises.length > 0 ? <Progress site={site} exercises={exercises} /> : null;
}

/** A compiled page is a plain function, so its blocks can be read without rendering them. */
function exercisesOn({ Content }: ManualPage): unknown[] {
  const { props } = Content({ components: MDX_COMPONENTS }) as VNode;
  return toChildArray(props.children).filter(isValidElement)
    .filter(({ type }) => type === Exercise)
    .map((block) => (block.props as { id?: string }).id);
}

/** All that a page of the manual can show. A page itself imports only other content. */
export const MDX_COMPONENTS: object = {
  a: Link,
  h2: H2,
  h3: H3,
  pre: CodeBlock,
  table: Table,
  Example,
  Exercise,
  Glossary: () => <Glossary components={MDX_COMPONENTS} />,
  H2,
  H3,
  OriginalSections: ({ of }: { of: string }) => (
    <OriginalSections of={of} components={MDX_COMPONENTS} />
  ),
  Ours,
  Ruling,
  SectionProgress,
  Tip,
  // AutoWar
  CampaignLevels,
  Command: (props: CommandProps) => <Command {...props} example={(id) => <Example id={id} />} />,
  CommandIndex,
  CommandTable,
  RescuerPart,
  TimeTable,
  // Snake Battle
  Cards,
  CellLegend,
  EditorPicture,
  GroupLegend,
  Placements,
  // The MK-61
  KeyChart,
  OpcodeTable,
  PublishedListing,
  PublishedRoutine,
  WholeListing,
};
