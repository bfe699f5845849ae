import type { VNode } from "preact";
import { OLDEST_BROWSERS } from "../browser_support.ts";
import type { Language } from "../language.ts";
import { pageUrl } from "../site.ts";
import { layoutStrings } from "./strings.ts";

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
