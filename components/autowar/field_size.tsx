import type { VNode } from "preact";
import { autowarStrings } from "../../content/strings/autowar.ts";
import { FIELD_SIZES } from "../../engine/autowar/types.ts";
import type { Sandbox } from "../../services/autowar/sandbox.ts";
import { useStrings } from "../site.tsx";
import { Segmented } from "../ui/segmented.tsx";

export function FieldSize({ sandbox }: { sandbox: Sandbox }): VNode {
  const t = useStrings(autowarStrings);
  return (
    <div class="field-size">
      <Segmented
        label={t.fieldSize}
        options={FIELD_SIZES.map((size) => ({ value: size, label: `${size}×${size}` }))}
        value={sandbox.workshop.options.value.size}
        onChange={(size) => sandbox.resize(size)}
      />
    </div>
  );
}
