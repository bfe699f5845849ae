import type { VNode } from "preact";
import type { Language } from "../../content/language.ts";
import { pageUrl } from "../../content/site.ts";
import { layoutStrings } from "../../content/strings/layout.ts";
import { OLDEST_BROWSERS } from "../../services/browser_support.ts";

/** On every page, and shown by CSS alone, since an old browser may not read our script at all. */
export function OldBrowserNotice(
  { languages, basePath }: { languages: readonly Language[]; basePath: string },
): VNode {
  return (
    <aside class="old-browser" data-nosnippet>
      {languages.map((lang) => (
        <p key={lang} lang={lang}>
          {layoutStrings[lang].oldBrowser(OLDEST_BROWSERS)}{" "}
          <a href={pageUrl({ basePath, lang }, "/manual")}>{layoutStrings[lang].readManual}</a>
        </p>
      ))}
    </aside>
  );
}
