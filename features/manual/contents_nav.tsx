import type { FunctionComponent, VNode } from "preact";
import { findManualPage, manualIn, type ManualPage } from "../../content/manual/contents.ts";
import { GROUP_TITLES, GROUPS, type Section } from "../../content/manual/outline.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import { Icon } from "../../platform/ui/icon.tsx";
import { MENU } from "../../platform/ui/icons.ts";
import { manualStrings } from "./strings.ts";

/** A side column on a wide screen, and a menu on a narrow one. */
export function ContentsNav({ path }: { path: string }): VNode {
  const site = useSite();
  const t = useStrings(manualStrings);
  const current = findManualPage(path, site.lang)?.group ?? GROUPS[0];
  return (
    <>
      <button type="button" class="button manual-menu" data-menu aria-expanded={false}>
        <Icon shape={MENU} />
        {t.contents}
      </button>
      <nav class="manual-contents menu" aria-label={t.contents}>
        {GROUPS.map((group) => (
          <details
            key={group}
            open={group === current}
          >
            <summary>{GROUP_TITLES[site.lang][group]}</summary>
            {manualIn(site.lang).filter((page) => page.group === group).map((page) => (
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
      {GROUPS.map((group) => (
        <section key={group}>
          <h2 id={group}>{GROUP_TITLES[site.lang][group]}</h2>
          <ol>
            {manualIn(site.lang).filter((page) => page.group === group).map((page) => (
              <li key={page.path}>
                <a href={pageUrl(site, page.path)}>
                  <strong>{page.title}</strong>
                  <span class="muted">{page.description}</span>
                </a>
              </li>
            ))}
          </ol>
          {group !== "tools" && group !== "reference" && <After section={group} />}
        </section>
      ))}
    </div>
  );
}
