export type { Mk61Result } from "./scenario.ts";
