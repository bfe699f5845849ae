// The part of the worker that no first battle needs: the calculator, and grading.
export { checkLevel, GradingSession } from "./levels/grade.ts";
export { recordScript } from "./mk61/recording/record.ts";
export { shuffleOf } from "./mk61/sea_battle/shuffle.ts";
export { CalculatorSession } from "./mk61/session.ts";
