import { useEffect, useState } from "preact/hooks";

/** What `load` gives, from the first time that it is wanted. Undefined until then. */
export function useLazy<T>(wanted: boolean, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  useEffect(() => {
    if (wanted && !loaded) load().then((value) => setLoaded({ value }));
  }, [wanted]);
  return loaded?.value;
}
