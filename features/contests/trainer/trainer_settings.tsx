import type { VNode } from "preact";
import { MAX_GENERATIONS, MAX_OPPONENTS } from "../../../engine/contest/trainer/training.ts";
import { useStrings } from "../../../platform/site_context.tsx";
import { NumberField } from "../../../platform/ui/number_field.tsx";
import { Segmented } from "../../../platform/ui/segmented.tsx";
import { builtInSeat } from "../bench.ts";
import { CapField, ConditionsFields } from "../conditions_fields.tsx";
import { Roster } from "../roster.tsx";
import { contestPageStrings } from "../strings.ts";
import { trainerStrings } from "./strings.ts";
import type { TrainerModel, TrainerSetup } from "./trainer_model.ts";

/** What a training is started with. */
export function TrainerSettings({ model: { bench, setup } }: { model: TrainerModel }): VNode {
  const t = useStrings(trainerStrings);
  const shared = useStrings(contestPageStrings);
  const { start, fromNothing, opponents, conditions, generations, cap } = setup.value;
  const isAlone = opponents.length === 0;
  const change = (patch: Partial<TrainerSetup>): void =>
    void (setup.value = { ...setup.peek(), ...patch });
  return (
    <>
      <Segmented
        label={t.startFrom}
        options={[{ value: "bot", label: t.aBot }, { value: "nothing", label: t.nothing }]}
        value={fromNothing ? "nothing" : "bot"}
        onChange={(from) => change({ fromNothing: from === "nothing" })}
      />
      {!fromNothing && (
        <Roster
          bench={bench}
          label={t.theStart}
          seats={[start]}
          least={1}
          most={1}
          cap={cap}
          wantsDraft
          onChange={([start]) => change({ start })}
        />
      )}
      <Roster
        bench={bench}
        label={t.opponents}
        seats={opponents}
        least={0}
        most={MAX_OPPONENTS}
        onChange={(opponents) => change({ opponents })}
      >
        <button
          type="button"
          class="button quiet"
          onClick={() => change({ opponents: isAlone ? bench.builtIns.map(builtInSeat) : [] })}
        >
          {isAlone ? shared.addBuiltIns : shared.clear}
        </button>
      </Roster>
      {isAlone && <p class="muted">{t.selfPlay}</p>}
      <NumberField
        label={t.generations}
        value={generations}
        min={1}
        max={MAX_GENERATIONS}
        onChange={(generations) => change({ generations })}
      />
      <CapField game={bench.game} cap={cap} onChange={(cap) => change({ cap })} />
      <ConditionsFields
        conditions={conditions}
        bots={bench.botsAt([start, ...opponents])}
        onChange={(conditions) => change({ conditions })}
      />
    </>
  );
}
