import type { VNode } from "preact";
import { useStrings } from "../../platform/site_context.tsx";
import { libraryStrings } from "./strings.ts";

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
