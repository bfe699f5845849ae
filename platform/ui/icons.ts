// Outlines on a 24-unit grid, for `Icon`.
export const PLAY = "M8 5.5v13l11-6.5z";
export const PAUSE = "M8.5 5.5v13M15.5 5.5v13";
export const STOP = "M6.5 6.5h11v11h-11z";
export const STEP_FORWARD = "M6 6v12l8.5-6zM18 6v12";
export const STEP_BACK = "M18 6v12l-8.5-6zM6 6v12";
export const FAST_FORWARD = "M4 7v10l8-5zM13 7v10l8-5z";
export const REWIND = "M20 7v10l-8-5zM11 7v10l-8-5z";
export const RESTART = "M5.2 9A7.5 7.5 0 1 1 4.8 14M4.5 4.5V9H9";
export const UNDO = "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11";
export const REDO = "m15 5 4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13";
export const PLUS = "M12 5v14M5 12h14";
export const MINUS = "M5 12h14";
export const CLOSE = "m6 6 12 12M18 6 6 18";
export const CHECK = "m5 12.5 4.5 4.5L19 7.5";
export const LEFT = "m14.5 6-6 6 6 6";
export const RIGHT = "m9.5 6 6 6-6 6";
export const UP = "m6 14.5 6-6 6 6";
export const DOWN = "m6 9.5 6 6 6-6";
export const MENU = "M4 7h16M4 12h16M4 17h16";
export const MORE = "M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1";
export const SEARCH = "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 20 20";
export const ZOOM_OUT = "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5 20 20M8 10.5h5";
export const EDIT = "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";
export const COPY = "M9 9h11v11H9zM15 5.5V4H4v11h1.5";
export const TRASH = "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5";
export const SHARE = "M12 14V3.5M8 7l4-3.5L16 7M8 11H5.5v9.5h13V11H16";
export const DOWNLOAD = "M12 4v11M7.5 11 12 15.5 16.5 11M5 20h14";
export const UPLOAD = "M12 15.5v-11M7.5 8.5 12 4l4.5 4.5M5 20h14";
export const OPEN = "M13.5 4.5h6v6M19 5l-8 8M10 6H4.5v13.5H18V14";
export const FOLDER = "M3.5 5.5h6l2 2.5h9v11h-17z";
export const LINK =
  "m9.5 14.5 5-5M11 6.5l1-1a4.5 4.5 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.5 4.5 0 0 1 5.5 12l1-1";
export const LOCK = "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11";
export const DICE = "M4.5 4.5h15v15h-15zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1";
export const FLAG = "M6 21V4M6 5h12.5L16 9l2.5 4H6";
export const TROPHY =
  "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 4.5 3.5 5M16 6h3.5c0 3-1 4.5-3.5 5M12 14v6M8.5 20h7";
export const KEYBOARD = "M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8 14h8";
export const WARNING = "M12 4 3 19.5h18zM12 10v4M12 16.8v.1";
export const INFO = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 11v5.5M12 7.7v.1";
export const THEME =
  "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0M12 4v16M13.5 4.5v15M15 5v14M16.5 6v12M18.2 8v8";

export const HISTORY = "M5.2 9A7.5 7.5 0 1 1 4.8 14M4.5 4.5V9H9M12 8.5v4l2.5 1.5";
export const SLIDERS = "M4 8h9M17 8h3M4 16h3M11 16h9M15 5.5v5M9 13.5v5";
export const BUG =
  "M8 10a4 4 0 0 1 8 0v5a4 4 0 0 1-8 0zM8 11h8M4 13h4M16 13h4M5 7l3 2.5M19 7l-3 2.5M5 19.5 8.3 17M19 19.5 15.7 17";
export const BARS = "M5 19.5V12M12 19.5v-15M19 19.5V9";
export const GRID = "M4.5 4.5h15v15h-15zM4.5 12h15M12 4.5v15";

/** The teams' circle, square, triangle and diamond, which are filled. `new Path2D(shape)` draws one. */
export const TEAM_SHAPES = [
  "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
  "M4 4h16v16H4z",
  "m12 2 11 19H1z",
  "m12 1 11 11-11 11L1 12z",
] as const;
