/** From a page to the service worker, which may be a later release's: only ever add to this. */
export type PageMessage =
  /** To a waiting worker, when the user has asked for the new release. */
  | { type: "take-over" }
  /** `script` is the page's entry script, whose hashed name tells its release. */
  | { type: "page-opened"; script: string };
