import type { VNode } from "preact";
import { libraryStrings } from "../../content/strings/library.ts";
import { useStrings } from "../site.tsx";

export function SearchField(
  { query, onChange }: { query: string; onChange(query: string): void },
): VNode {
  const t = useStrings(libraryStrings);
  return (
    <input
      type="search"
      aria-label={t.search}
      placeholder={t.search}
      autocapitalize="off"
      value={query}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
