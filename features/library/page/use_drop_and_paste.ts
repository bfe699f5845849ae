// The ways in which files and text reach a page: dropped, pasted, opened with the app, or shared to it.
import { useEffect, useState } from "preact/hooks";
import { unwrap } from "../../../engine/diagnostic.ts";
import { findLinks } from "../../../engine/links/mod.ts";
import { useSite } from "../../../platform/site_context.tsx";
import { isHillLink, isLevelLink, receivedUrl } from "../../links/links.ts";

export type Import = (sources: readonly (File | string)[]) => void;

/** Takes what is dropped or pasted anywhere outside a field. True while files hover overhead. */
export function useDropAndPaste(onImport: Import): boolean {
  const [isDropping, setDropping] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const isOurs = ({ target }: Event, data: DataTransfer | null): data is DataTransfer =>
      data !== null && (hasFiles(data) || !isField(target));

    function take(event: Event, data: DataTransfer | null): void {
      setDropping(false);
      if (!isOurs(event, data)) return;
      event.preventDefault();
      onImport(hasFiles(data) ? [...data.files] : [data.getData("text/plain")]);
    }

    addEventListener("dragover", (event) => {
      if (!isOurs(event, event.dataTransfer)) return;
      event.preventDefault();
      setDropping(event.dataTransfer.types.includes("Files"));
    }, options);
    addEventListener("dragleave", () => setDropping(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    document.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
  return isDropping;
}

/** Word and its kin put a picture of the copied text on the clipboard, beside the text itself. */
function hasFiles({ types, files }: DataTransfer): boolean {
  const isPictured = types.includes("text/plain") && files[0]?.type.startsWith("image/");
  return types.includes("Files") && !isPictured;
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, dialog") !== null;
}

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
    if (link && others.length === 0 && (link.ok || isLevelLink(link) || isHillLink(link))) {
      return void receivedUrl(site, shared).then((url) => location.replace(unwrap(url)));
    }
    history.replaceState(history.state, "", location.pathname);
    onText(shared);
  }, []);
}
