// Loading a thing only when it is wanted, such as when it comes near the screen.
import { type FunctionComponent, h, type RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** What `load` gives, from the first time that it is wanted. Undefined until then. */
export function useLazy<T>(wanted: boolean, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T }>();
  useEffect(() => {
    if (wanted && !loaded) load().then((value) => setLoaded({ value }));
  }, [wanted]);
  return loaded?.value;
}

/** A component whose script is loaded when it is first rendered. It shows nothing until then. */
export function lazyComponent<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    useLazy(!Loaded, async () => Loaded = await load());
    return Loaded ? h(Loaded, props) : null;
  };
}

/** Whether an element is on the screen or close to it. False in prerendering. */
export function useNear(ref: RefObject<Element>): boolean {
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.at(-1)!.isIntersecting),
      { rootMargin: "300px" },
    );
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return near;
}
