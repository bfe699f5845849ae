export { type Mk61Result, type Mk61State, runMk61Scenario } from "./scenario.ts";
