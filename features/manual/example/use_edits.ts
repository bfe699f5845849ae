import { useEffect, useState } from "preact/hooks";
import { tabStorage } from "../../../platform/store/web_storage.ts";

/** The texts that the reader has changed, by the part of the example that each belongs to. */
export type Edits = Record<string, string>;

/** An example's edits, which last as long as the tab, through a reload or a change of language. */
export function useEdits(id: string): [Edits, (edits: Edits) => void] {
  const key = `example/${id}`;
  const [edits, setEdits] = useState<Edits>({});
  useEffect(() => {
    const kept = tabStorage.get(key);
    if (kept) setEdits(Object.fromEntries(new URLSearchParams(kept)));
  }, []);
  return [edits, (changed) => {
    setEdits(changed);
    tabStorage.set(key, String(new URLSearchParams(changed)));
  }];
}
