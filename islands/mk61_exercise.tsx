import type { VNode } from "preact";
import {
  CalculatorExercise,
  type CalculatorExerciseData,
} from "../components/mk61/example/calculator_exercise.tsx";
import { SiteProvider } from "../components/site.tsx";
import type { Site } from "../content/site.ts";

export default function Mk61Exercise(
  props: { site: Site; exercise: CalculatorExerciseData },
): VNode {
  return (
    <SiteProvider site={props.site}>
      <CalculatorExercise exercise={props.exercise} />
    </SiteProvider>
  );
}
