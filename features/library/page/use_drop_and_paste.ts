import { useEffect, useState } from "preact/hooks";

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
