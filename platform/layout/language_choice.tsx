import type { VNode } from "preact";
import { LANGUAGES } from "../language.ts";
import { pageUrl } from "../site.ts";
import { layoutStrings } from "./strings.ts";

interface LanguageChoiceProps {
  basePath: string;
  heading: "name" | "notFound";
  link: "languageName" | "home";
}

/** A page that does not know the visitor's language, and so speaks both. */
export function LanguageChoice({ basePath, heading, link }: LanguageChoiceProps): VNode {
  return (
    <main class="language-choice">
      <img src={`${basePath}/favicon.svg`} alt="" width={72} height={72} />
      {LANGUAGES.map((lang) => (
        <section key={lang} lang={lang} class="stack">
          <h1>{layoutStrings[lang][heading]}</h1>
          <a class="button" href={pageUrl({ basePath, lang }, "")}>{layoutStrings[lang][link]}</a>
        </section>
      ))}
    </main>
  );
}
