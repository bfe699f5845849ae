// Outlines on a 24-unit grid, for `Icon`.
export const JUMP = "M5 5v5a4 4 0 0 0 4 4h10M14.5 9.5 19 14l-4.5 4.5";
export const BREAKPOINT = "M8.7 4h6.6L20 8.7v6.6L15.3 20H8.7L4 15.3V8.7zM8.5 12h7";
