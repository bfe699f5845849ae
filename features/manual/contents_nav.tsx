import type { FunctionComponent, VNode } from "preact";
import {
  manualIn,
  type ManualPage,
  type Section,
  SECTION_TITLES,
  SECTIONS,
} from "../../content/manual/contents.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { MENU } from "../../platform/ui/icons.ts";
import { manualStrings } from "./strings.ts";

/** A side column on a wide screen, and a menu on a narrow one. */
export function ContentsNav({ path }: { path: string }): VNode {
  const site = useSite();
  const t = useStrings(manualStrings);
  return (
    <>
      <button type="button" class="button manual-menu" data-menu aria-expanded={false}>
        <Icon shape={MENU} />
        {t.contents}
      </button>
      <nav class="manual-contents menu" aria-label={t.contents}>
        {SECTIONS.map((section) => (
          <details
            key={section}
            open={path.startsWith(`/manual/${section}/`) ||
              path === "/manual" && section === "guide"}
          >
            <summary>{SECTION_TITLES[site.lang][section]}</summary>
            {manualIn(site.lang).filter((page) => page.section === section).map((page) => (
              <a
                key={page.path}
                href={pageUrl(site, page.path)}
                aria-current={page.path === path ? "page" : undefined}
              >
                {page.title}
              </a>
            ))}
          </details>
        ))}
      </nav>
    </>
  );
}

export function Neighbours({ page }: { page: ManualPage }): VNode {
  const site = useSite();
  const t = useStrings(manualStrings);
  const pages = manualIn(site.lang);
  const link = (rel: "prev" | "next", label: string, target?: ManualPage): VNode | undefined =>
    target && (
      <a class="panel" rel={rel} href={pageUrl(site, target.path)}>
        <span class="muted">{label}</span>
        {target.title}
      </a>
    );
  return (
    <nav class="manual-neighbours" aria-label={t.pages}>
      {link("prev", t.previous, pages[pages.indexOf(page) - 1])}
      {link("next", t.next, pages[pages.indexOf(page) + 1])}
    </nav>
  );
}

/** Every page with its description, for the manual's first page. */
export function FullContents({ After }: { After: FunctionComponent<{ section: Section }> }): VNode {
  const site = useSite();
  return (
    <div class="manual-overview">
      {SECTIONS.map((section) => (
        <section key={section}>
          <h2 id={section}>{SECTION_TITLES[site.lang][section]}</h2>
          <ol>
            {manualIn(site.lang).filter((page) => page.section === section).map((page) => (
              <li key={page.path}>
                <a href={pageUrl(site, page.path)}>
                  <strong>{page.title}</strong>
                  <span class="muted">{page.description}</span>
                </a>
              </li>
            ))}
          </ol>
          <After section={section} />
        </section>
      ))}
    </div>
  );
}
