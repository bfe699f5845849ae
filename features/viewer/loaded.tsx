import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStrings } from "../../platform/site_context.tsx";
import { Notice } from "../../platform/ui/notice.tsx";
import { viewerStrings } from "./strings.ts";

interface LoadedProps<T> {
  /** Called once. */
  load(): Promise<T>;
  children(loaded: T): ComponentChildren;
}

/** What needs more script. It tells of a failure itself, since a toast cannot reach every viewer. */
export function Loaded<T>({ load, children }: LoadedProps<T>): VNode {
  const t = useStrings(viewerStrings);
  const [loaded, setLoaded] = useState<{ value: T } | "failed">();
  useEffect(() => {
    load().then((value) => setLoaded({ value }), () => setLoaded("failed"));
  }, []);
  if (typeof loaded === "object") return <>{children(loaded.value)}</>;
  return (
    <div class="viewer-message">
      {loaded ? <Notice tone="danger">{t.notLoaded}</Notice> : <p>{t.loading}</p>}
    </div>
  );
}
