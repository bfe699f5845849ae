// Outlines on a 24-unit grid, for `Icon`.
export const JUMP = "M5 5v5a4 4 0 0 0 4 4h10M14.5 9.5 19 14l-4.5 4.5";
export const BREAKPOINT = "M8.7 4h6.6L20 8.7v6.6L15.3 20H8.7L4 15.3V8.7zM8.5 12h7";
export const COMMAND_BACK = "M19 12H6M11 6.5 5.5 12l5.5 5.5";
export const COMMAND_FORWARD = "M5 12h13M13 6.5l5.5 5.5-5.5 5.5";
export const RUN_BACK = "M21 12H11M15 7.5 10.5 12l4.5 4.5M7 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0";
export const RUN_FORWARD = "M3 12h10M9 7.5l4.5 4.5L9 16.5M21 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0";
export const FOLLOW = "M18 12a6 6 0 1 1-12 0 6 6 0 0 1 12 0M12 3v5M12 16v5M3 12h5M16 12h5";
export const CLOCK = "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0M12 7.5V12l3 2";
export const BOLT = "M13.5 3 5.5 13.5H11L10.5 21l8-10.5H13z";
