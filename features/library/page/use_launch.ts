// What the system hands to the installed app. `site/web_manifest.ts` sends both to the library.
import { useEffect } from "preact/hooks";
import { findLinks } from "../../../engine/links/mod.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { linkUrl } from "../../links/links.ts";
import type { Import } from "./use_drop_and_paste.ts";

declare const launchQueue: {
  setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void;
};

/** Imports the files that the app was opened with. */
export function useOpenedFiles(onImport: Import): void {
  useEffect(() => {
    if (!("launchQueue" in globalThis)) return;
    launchQueue.setConsumer(async ({ files }) => {
      if (files.length > 0) onImport(await Promise.all(files.map((file) => file.getFile())));
    });
  }, []);
}

/**
 * Opens a link that was shared into the app, and hands on any other text. Any page can make such
 * an address, so `onText` must ask before it imports.
 */
export function useSharedText(onText: (text: string) => void): void {
  const site = useSite();
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    const [text, url] = [query.get("text") ?? "", query.get("url") ?? ""];
    const shared = text.includes(url) ? text : `${text}\n${url}`.trim();
    if (shared.trim() === "") return;
    const [link, ...others] = findLinks(shared);
    if (link?.ok && others.length === 0) return location.replace(linkUrl(site, link.value));
    history.replaceState(history.state, "", location.pathname);
    onText(shared);
  }, []);
}
