export {
  decodeLink,
  encodeLink,
  findLinks,
  findLinksInSlices,
  fragmentsIn,
  hasLink,
  oversizeLinkError,
} from "./codec.ts";
export { type BattleLink, gameOf, linkPath, programsOf } from "./payload.ts";
export type { LinkPayload, ProgramLink } from "./payload.ts";

/** The longest message that every common chat takes, in characters. */
export const CHAT_LIMIT = 2000;
