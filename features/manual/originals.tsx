import type { VNode } from "preact";
import { findManualPage } from "../../content/manual/contents.ts";
import { ORIGINALS } from "../../content/manual/originals.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { partsOf } from "./page_parts.ts";
import { Link, Table } from "./prose.tsx";
import { manualStrings } from "./strings.ts";

/** One original text's sections, each with a link to our page on the same subject. */
export function OriginalSections({ of, components }: { of: string; components: object }): VNode {
  const { lang } = useSite();
  const t = useStrings(manualStrings);

  function titleOf(place: string): string {
    const [path, anchor] = `/manual/${place}`.split("#");
    const page = findManualPage(path, lang);
    if (!page) throw new Error(`There is no page “${place}”`);
    const part = anchor && partsOf(page, components).find((part) => part.anchor === anchor);
    return part ? `${page.title} › ${part.heading}` : page.title;
  }

  return (
    <Table>
      <thead>
        <tr>
          <th>{t.inOriginal}</th>
          <th>{t.inOurs}</th>
        </tr>
      </thead>
      <tbody>
        {ORIGINALS[of].map(({ ru, en, place }) => (
          <tr key={ru}>
            <td>
              {lang === "ru" ? ru : (
                <>
                  {en} (<span lang="ru">{ru}</span>)
                </>
              )}
            </td>
            <td>
              <Link href={`/manual/${place}`}>{titleOf(place)}</Link>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
