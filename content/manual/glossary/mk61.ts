import type { Terms } from "./term.ts";

export const terms: Terms = {};
