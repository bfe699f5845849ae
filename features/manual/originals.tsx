import type { VNode } from "preact";
import { findManualPage } from "../../content/manual/contents.ts";
import { ORIGINALS } from "../../content/manual/originals.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Link, Table } from "./prose.tsx";
import { manualStrings } from "./strings.ts";

/** One original text's sections, each with a link to our page on the same subject. */
export function OriginalSections({ of }: { of: string }): VNode {
  const { lang } = useSite();
  const t = useStrings(manualStrings);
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
              <Link href={`/manual/${place}`}>
                {findManualPage(`/manual/${place.split("#")[0]}`, lang)!.title}
              </Link>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
