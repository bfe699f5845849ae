// Outlines on a 24-unit grid, for `Icon`.
export const MIRROR = "M12 3v18M8.5 7v10H3.5zM15.5 7v10h5z";
export const POWER = "M12 3.5V11M7.5 6.5a7.5 7.5 0 1 0 9 0";
export const ERASER = "M9.5 19 4.5 14l9-9 6.5 6.5-7.5 7.5zM9 9.5l6.5 6.5M9.5 19H19";
export const EYE =
  "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0";

/** North, east, south, west. */
export const ARROWS = [
  "M12 19V5M6 11l6-6 6 6",
  "M5 12h14M13 6l6 6-6 6",
  "M12 5v14M6 13l6 6 6-6",
  "M19 12H5M11 6l-6 6 6 6",
] as const;
