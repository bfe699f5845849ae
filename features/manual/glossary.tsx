// The glossary's page and the links to it. Both are made in prerendering and need no script.
import {
  cloneElement,
  type ComponentChild,
  type ComponentChildren,
  isValidElement,
  type VNode,
} from "preact";
import { findManualPage, type ManualPage } from "../../content/manual/contents.ts";
import {
  type Entry,
  findTerms,
  GLOSSARY,
  GLOSSARY_PATH,
} from "../../content/manual/glossary/mod.ts";
import { GROUP_TITLES } from "../../content/manual/outline.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { WithCode } from "../../platform/ui/with_code.tsx";
import { childrenOf, partsOf } from "./page_parts.ts";
import { H2, H3, Link } from "./prose.tsx";
import { manualStrings } from "./strings.ts";

const UNLINKED: unknown[] = [H2, H3, Link, "a", "code", "kbd", "strong", "th"];

/** A page's text, in which the first use of a term under each heading leads to the glossary. */
export function LinkedText({ page, components }: { page: ManualPage; components: object }): VNode {
  const glossary = pageUrl(useSite(), GLOSSARY_PATH);

  function linkText(text: string, seen: Set<Entry>): ComponentChild[] {
    const parts: ComponentChild[] = [];
    let done = 0;
    for (const { entry, from, to } of findTerms(text, page.lang, page.section)) {
      if (seen.has(entry)) continue;
      seen.add(entry);
      const link = <a class="term" href={`${glossary}#${entry.anchor}`}>{text.slice(from, to)}</a>;
      parts.push(text.slice(done, from), link);
      done = to;
    }
    return [...parts, text.slice(done)];
  }

  function link(node: ComponentChild, seen: Set<Entry>): ComponentChildren {
    if (typeof node === "string") return linkText(node, seen);
    if (!isValidElement(node) || UNLINKED.includes(node.type)) return node;
    // A listing's component reads its only child, so what has no prose is left as it is.
    const children = childrenOf(node);
    if (children.every((child) => isValidElement(child) && child.type === "code")) return node;
    return cloneElement(node, null, children.map((child) => link(child, seen)));
  }

  const blocks = partsOf(page, components).flatMap(({ blocks, explained }) => {
    const seen = new Set(explained);
    return blocks.map((block) => link(block, seen));
  });
  return <>{blocks}</>;
}

/** Every term by section and alphabet, with a link to the passage that explains it. */
export function Glossary({ components }: { components: object }): VNode {
  const { lang } = useSite();
  const t = useStrings(manualStrings);
  const sorted = (entries: Entry[]): Entry[] =>
    entries.toSorted((a, b) => a[lang].name.localeCompare(b[lang].name, lang));

  function source(entry: Entry): VNode {
    const page = findManualPage(`/manual/${entry.page}`, lang);
    if (!page) throw new Error(`The term “${entry.anchor}” names no page: “${entry.page}”`);
    const { anchor } = partsOf(page, components)
      .find(({ explained }) => explained.includes(entry)) ?? {};
    return <Link href={anchor ? `${page.path}#${anchor}` : page.path}>{page.title}</Link>;
  }

  return (
    <>
      {[...Map.groupBy(GLOSSARY, ({ section }) => section)].map(([section, entries]) => (
        <>
          <H2 id={`${section}-terms`}>
            {section === "guide" ? t.commonTerms : GROUP_TITLES[lang][section]}
          </H2>
          <dl class="glossary">
            {sorted(entries).map((entry) => (
              <div key={entry.anchor} id={entry.anchor}>
                <dt>{entry[lang].name}</dt>
                <dd>
                  <WithCode text={entry[lang].meaning} /> {t.see} {source(entry)}
                </dd>
              </div>
            ))}
          </dl>
        </>
      ))}
    </>
  );
}
