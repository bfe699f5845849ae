// Every section's terms, and where they occur in a text.
import type { Language } from "../../../platform/language.ts";
import type { Section } from "../outline.ts";
import { terms as autowar } from "./autowar.ts";
import { terms as guide } from "./guide.ts";
import { terms as mk61 } from "./mk61.ts";
import { terms as snakes } from "./snakes.ts";
import type { Term } from "./term.ts";

export const GLOSSARY_PATH = "/manual/guide/glossary";

export interface Entry extends Term {
  anchor: string;
  section: Section;
}

export const GLOSSARY: Entry[] = Object.entries({ guide, autowar, snakes, mk61 }).flatMap((
  [section, terms],
) => Object.entries(terms).map(([anchor, term]) => ({ ...term, anchor, section } as Entry)));

export interface Use {
  entry: Entry;
  from: number;
  to: number;
}

/**
 * The terms in a text from a section's page, in order. Where two overlap, the longer wins, and
 * then the section's own. A word that two other sections both claim is left out.
 */
export function findTerms(text: string, lang: Language, section: Section): Use[] {
  const spaced = text.replace(/\s/g, " ");
  const isOwn = ({ entry }: Use): number => Number(entry.section === section);
  const uses = GLOSSARY.filter((entry) => appliesIn(entry, section)).flatMap((entry) =>
    [...spaced.matchAll(wholeWords(entry[lang].forms))]
      .map(({ 0: words, index }) => ({ entry, from: index, to: index + words.length }))
  ).sort((a, b) => (b.to - b.from) - (a.to - a.from) || isOwn(b) - isOwn(a));

  const isShared = (use: Use): boolean =>
    uses.some(({ entry, from, to }) =>
      entry.section !== use.entry.section && from === use.from && to === use.to
    );
  return uses
    .filter((use, at) =>
      uses.slice(0, at).every(({ from, to }) => to <= use.from || use.to <= from)
    )
    .filter((use) => isOwn(use) || !isShared(use))
    .sort((a, b) => a.from - b.from);
}

/** The games' terms that the guide also uses in another sense, such as a message in a chat. */
const EVERYDAY = ["bite", "snake-bite", "division", "group", "jump", "message", "opening"];

function appliesIn(entry: Entry, section: Section): boolean {
  if (entry.section === section) return true;
  // The guide's registers, labels and pointers are AutoWar's, never the calculator's.
  if (section === "guide") return entry.section !== "mk61" && !EVERYDAY.includes(entry.anchor);
  return entry.section === "guide" && (section !== "mk61" || entry.everyGame === true);
}

/** `\b` knows no Cyrillic letters. */
const LETTER = "[a-zа-яё0-9]";

function wholeWords({ source }: RegExp): RegExp {
  return new RegExp(`(?<!${LETTER}-?)(?:${source})(?!-?${LETTER})`, "gi");
}
