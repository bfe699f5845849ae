import { useEffect, useState } from "preact/hooks";
import { STORE_NAME } from "../../../platform/store/name.ts";
import { withTabStorage } from "../../../platform/store/tab_storage.ts";

/** The texts that the reader has changed, by the part of the example that each belongs to. */
export type Edits = Record<string, string>;

/**
 * An example's edits, which last as long as the tab, through a reload or a change of language.
 * The store would cost the page too much script.
 */
export function useEdits(id: string): [Edits, (edits: Edits) => void] {
  const key = `${STORE_NAME}:example/${id}`;
  const [edits, setEdits] = useState<Edits>({});
  useEffect(() => {
    const kept = withTabStorage((storage) => storage.getItem(key));
    if (kept) setEdits(Object.fromEntries(new URLSearchParams(kept)));
  }, []);
  return [edits, (changed) => {
    setEdits(changed);
    withTabStorage((storage) => storage.setItem(key, String(new URLSearchParams(changed))));
  }];
}
