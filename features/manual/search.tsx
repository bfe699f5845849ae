import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Bilingual } from "../../platform/language.ts";
import { pageUrl } from "../../platform/site.ts";
import { useSite, useStrings } from "../../platform/site_context.tsx";
import type { Passage } from "./search_index.ts";

type Find = (query: string) => Passage[];

async function loadSearch(url: string): Promise<Find> {
  const [{ indexPassages }, passages] = await Promise.all([
    import("./search_index.ts"),
    fetch(url).then((response) => response.json()),
  ]);
  return indexPassages(passages);
}

const en = {
  search: "Search the manual",
  placeholder: "Search",
  found: (count: number): string => count > 0 ? `Found: ${count}` : "Nothing found",
  failed: "The search could not be loaded. Check the connection and type again.",
};

const ru: typeof en = {
  search: "Поиск по руководству",
  placeholder: "Поиск",
  found: (count) => count > 0 ? `Найдено: ${count}` : "Ничего не найдено",
  failed: "Поиск не загрузился. Проверьте связь и повторите ввод.",
};

const manualSearchStrings: Bilingual<typeof en> = { en, ru };

/** The index is fetched and built on first use. */
export function Search(): VNode {
  const t = useStrings(manualSearchStrings);
  const site = useSite();
  const loading = useRef<Promise<Find>>();
  const [found, setFound] = useState<Passage[] | "failed" | null>(null);

  async function search(input: HTMLInputElement): Promise<void> {
    try {
      const find = await (loading.current ??= loadSearch(pageUrl(site, "/search.json")));
      setFound(input.value.trim() ? find(input.value) : null);
    } catch {
      loading.current = undefined;
      setFound("failed");
    }
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") setFound(null);
    const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("input, a")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Enter" && at === 0) return stops[1]?.click();
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    stops[at + move]?.focus();
  };

  return (
    <div class="manual-search" role="search" onKeyDown={onKeyDown}>
      <input
        type="search"
        placeholder={t.placeholder}
        aria-label={t.search}
        onFocus={(event) => search(event.currentTarget)}
        onInput={(event) => search(event.currentTarget)}
      />
      <div class="manual-results" hidden={found === null}>
        <p class="muted" role="status">
          {found && (found === "failed" ? t.failed : t.found(found.length))}
        </p>
        {Array.isArray(found) &&
          found.map(({ path, page, heading, text }) => (
            <a
              key={path}
              href={pageUrl(site, path)}
              onClick={() => setFound(null)}
            >
              <strong>{page === heading ? page : `${page} › ${heading}`}</strong>
              <span>{text}</span>
            </a>
          ))}
      </div>
    </div>
  );
}
