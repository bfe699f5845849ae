// The outlines of a card's symbols, for the page's SVG and the board's canvas alike.
import type { Element } from "../../engine/snakes/card.ts";

/** Every glyph is drawn in a square of this side. */
export const TILE = 24;

export type Figure = Element | "ownHead";

/**
 * The silhouette, then light details, dark ones and a tongue. Own parts are round, enemy parts
 * angular.
 */
export const FIGURES: Record<Figure, string[]> = {
  ownHead: [
    "M12 4.6c2.6 0 4.2 2.4 5.6 4.8 1.2 2 2.2 3.4 2.2 5.4 0 2.4-1.8 3.8-3.6 4.6V23H7.8v-3.6C6 18.6 4.2 17.2 4.2 14.8c0-2 1-3.4 2.2-5.4C7.8 7 9.4 4.6 12 4.6z",
    "M5.9 14a2.6 2.6 0 1 0 0-.1zm7 .1a2.6 2.6 0 1 0 0-.1z",
    "M7.3 13.2a1.4 1.4 0 1 0 0-.1zm6.6.1a1.4 1.4 0 1 0 0-.1z",
    "M11.4 4.7V3.3L9.9 1.7l.8-.7L12 2.3 13.3 1l.8.7-1.5 1.6v1.4z",
  ],
  ownBody: [
    "M11 4h2a7 7 0 0 1 7 7v2a7 7 0 0 1-7 7h-2a7 7 0 0 1-7-7v-2a7 7 0 0 1 7-7z",
    "M9 12a3 3 0 1 0 0-.1z",
  ],
  ownTail: [
    "M5.5 9a5.7 5.7 0 0 1 11.4-.5c0 3.5-2.7 5-2.4 8 .2 2 1.8 3.6 4 4.8C11 22 5.5 16 5.5 9z",
    "M9.2 8.8a2 2 0 1 0 0-.1z",
  ],
  enemyHead: [
    "M7 3h10l4 7-5.5 9.5H13l1.5 3.5-2.5-1.5L9.5 23l1.5-3.5H8.5L3 10z",
    "M5.7 8.5l5.3 3-3.2 2.3zm12.6 0L13 11.5l3.2 2.3z",
  ],
  enemyBody: [
    "M7 4h10l3 2v12l-3 2H7l-3-2V6z",
    "M4 7.5l8 2.5 8-2.5v2L12 12 4 9.5zm0 5.5l8 2.5 8-2.5v2l-8 2.5L4 15z",
  ],
  enemyTail: [
    "M4.5 3h15L17.6 9 12 10.7 6.4 9zm2.4 7.7l5.1 1.6 5.1-1.6-1.6 4.3-3.5 1.2L8.5 15zm2.3 6.1l2.8 1 2.8-1L12 23z",
  ],
  wall: [
    "M3 4h8.3v4.5H3zm9.7 0H21v4.5h-8.3zM3 9.8h3.5v4.4H3zm4.9 0h8.2v4.4H7.9zm9.6 0H21v4.4h-3.5zM3 15.5h8.3V20H3zm9.7 0H21V20h-8.3z",
  ],
  empty: [
    "M5 5h5v1.8H6.8V10H5zm14 0v5h-1.8V6.8H14V5zm0 14h-5v-1.8h3.2V14H19zM5 19v-5h1.8v3.2H10V19z",
  ],
};

export const SLASH = "M2.5 19.2L19.2 2.5l2.3 2.3L4.8 21.5z";
