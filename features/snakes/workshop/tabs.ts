/** The ids of the snake workshop's tabs. They are stored with the visitor's place. */
export const TABS = { cards: "cards", why: "why", sandbox: "sandbox" } as const;
