import { useLayoutEffect, useMemo } from "preact/hooks";
import { SnakeDocument } from "./snake_document.ts";

/** One document for the component's life, which follows `text` and reports its own edits. */
export function useSnakeDocument(text: string, onChange: (text: string) => void): SnakeDocument {
  const doc = useMemo(() => new SnakeDocument(text, onChange), []);
  doc.onChange = onChange;
  useLayoutEffect(() => doc.follow(text), [text]);
  return doc;
}
