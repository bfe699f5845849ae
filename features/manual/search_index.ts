import MiniSearch from "minisearch";
import { ORIGINALS } from "../../content/manual/originals.ts";

/** The text under one heading of the manual. */
export interface Passage {
  /** Below the language's root, with the heading's anchor. */
  path: string;
  page: string;
  heading: string;
  text: string;
}

const RESULTS = 12;
const EXCERPT = 150;
const RUSSIAN_ENDING =
  /(?<=[а-я]{3})([иы]?[ая]ми|[ое]го|[ое]му|[аяиы]х|[аеиоыя]м|[ое]в|[аеиоуыюя][ейюя]|[аеиоуыьюяй])$/;
const ENGLISH_ENDING = /(?<=[a-z]{3})(ing|ed|es|e|s)$/;

/** Enough of a word that its other forms begin the same. */
function stem(word: string): string {
  const plain = word.toLowerCase().replaceAll("ё", "е");
  return plain.replace(RUSSIAN_ENDING, "").replace(ENGLISH_ENDING, "");
}

/** The same for every form of a phrase, whatever its punctuation. */
function stemPhrase(phrase: string): string {
  return (phrase.match(/[\p{L}\d]+/gu) ?? []).map(stem).join(" ");
}

/** What the originals call a passage's subject. They are Russian, but serve either language. */
function aliasesOf({ path }: Passage): string[] {
  return Object.values(ORIGINALS).flat()
    .filter(({ place }) => `/manual/${place}` === path)
    .flatMap(({ ru, en, words }) => [ru, en, ...words]);
}

/**
 * Gives a search whose results have their text cut down to the first match. A passage comes first
 * if the whole query is one of its aliases.
 */
export function indexPassages(passages: Passage[]): (query: string) => Passage[] {
  const fields = ["page", "heading", "text", "aliases"];
  const index = new MiniSearch({ fields, processTerm: stem });
  const aliases = passages.map(aliasesOf);
  index.addAll(passages.map((passage, id) => ({ ...passage, aliases: aliases[id], id })));
  return (query) => {
    const phrase = stemPhrase(query);
    const isNamed = ({ id }: { id: number }): number =>
      Number(aliases[id].some((alias) => stemPhrase(alias) === phrase));
    return index.search(query, {
      boost: { heading: 4, aliases: 3, page: 1.5 },
      combineWith: "AND",
      prefix: (term) => term.length > 1,
      fuzzy: (term) => term.length > 4 ? 1 : false,
    }).sort((a, b) => isNamed(b) - isNamed(a)).slice(0, RESULTS).map(({ id, terms }) => ({
      ...passages[id],
      text: excerpt(passages[id].text, terms[0]),
    }));
  };
}

function excerpt(text: string, term: string): string {
  const found = text.toLowerCase().replaceAll("ё", "е").indexOf(term);
  const from = found > EXCERPT / 3 ? text.indexOf(" ", found - EXCERPT / 3) + 1 : 0;
  const rest = text.slice(from);
  const cut = rest.length > EXCERPT
    ? rest.slice(0, rest.lastIndexOf(" ", EXCERPT)).replace(/[.,:;]?$/, "…")
    : rest;
  return from > 0 ? `…${cut}` : cut;
}
