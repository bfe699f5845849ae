// The manual's order. It needs only the names of files, so a test can read it without a build.
import type { Bilingual } from "../../platform/language.ts";

/** A folder of pages, and a part of their addresses. */
export type Section = "guide" | "autowar" | "snakes" | "mk61";

/** The groups of the contents. The guide's pages stand both before and after the games. */
export const GROUPS = ["guide", "autowar", "snakes", "mk61", "tools", "reference"] as const;

export type Group = typeof GROUPS[number];

export const GROUP_TITLES: Bilingual<Record<Group, string>> = {
  en: {
    guide: "Start here",
    autowar: "AutoWar",
    snakes: "Snake Battle",
    mk61: "MK-61 and Sea Battle",
    tools: "Tools and contests",
    reference: "Reference",
  },
  ru: {
    guide: "С чего начать",
    autowar: "AutoWar",
    snakes: "Змеиные бои",
    mk61: "МК-61 и морской бой",
    tools: "Инструменты и состязания",
    reference: "Справка",
  },
};

const FIRST_TOOL = 10;
const FIRST_REFERENCE = 90;

export interface Place {
  file: string;
  section: Section;
  group: Group;
  slug: string;
  /** Below the language's root. */
  path: string;
}

/** Each file's name ends in `<section>/<order>-<slug>.mdx`. */
export function inReadingOrder(files: string[]): Place[] {
  return files.toSorted().map(placeOf)
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}

function placeOf(file: string): Place {
  const [, folder, order, slug] = file.match(/(\w+)\/(\d+)-([\w-]+)\.mdx$/)!;
  const section = folder as Section;
  const group = groupOf(section, Number(order));
  return { file, section, group, slug, path: `/manual/${section}/${slug}` };
}

function groupOf(section: Section, order: number): Group {
  if (section !== "guide" || order < FIRST_TOOL) return section;
  return order < FIRST_REFERENCE ? "tools" : "reference";
}
