import { hasDatabase } from "../../platform/store/name.ts";
import { useLazy } from "../../platform/ui/use_lazy.ts";

type Progress = typeof import("./progress.ts");

export const loadProgress = (): Promise<Progress> => import("./progress.ts");

/** Saved progress, once `wanted`. A first visit has none, and is spared the store until `used`. */
export function useProgress(wanted: boolean, used: boolean = false): Progress | undefined {
  const isStored = useLazy(wanted, hasDatabase);
  return useLazy(isStored || used, loadProgress);
}
