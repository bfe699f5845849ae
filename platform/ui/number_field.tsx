import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useStrings } from "../site_context.tsx";
import { uiStrings } from "./strings.ts";

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  disabled?: boolean;
  /** Gets only whole numbers within the range. Anything else stays in the field with an error. */
  onChange(value: number): void;
}

export function NumberField(
  { label, value, min, max, disabled, onChange }: NumberFieldProps,
): VNode {
  const t = useStrings(uiStrings);
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const reset = (): void => {
    setTyped(null);
    setRefused(false);
  };
  useEffect(reset, [value]);

  const commit = (text: string): void => {
    const digits = text.replace(/\s|,(?=\d{3})/g, "").replace("−", "-");
    const number = Number(digits);
    if (!/^-?\d+$/.test(digits) || number < min || number > max) return setRefused(true);
    reset();
    onChange(number);
  };

  return (
    <div class="field">
      <label class="field">
        <span>{label}</span>
        <input
          inputMode={min < 0 ? "text" : "numeric"}
          autocomplete="off"
          size={6}
          value={typed ?? String(value)}
          disabled={disabled}
          aria-invalid={refused}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
        />
      </label>
      {refused && <p class="field-error" role="alert">{t.range(min, max)}</p>}
    </div>
  );
}
