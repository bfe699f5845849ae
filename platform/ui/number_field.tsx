import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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
  /** The field, while it holds typing that has been neither taken nor refused. */
  const pending = useRef<HTMLInputElement | null>(null);
  const reset = (): void => {
    setTyped(null);
    setRefused(false);
  };
  useEffect(() => void (pending.current || reset()), [value]);

  const commit = (): void => {
    if (!pending.current) return;
    const text = pending.current.value;
    pending.current = null;
    const digits = text.replace(/\s|,(?=\d{3})/g, "").replace("−", "-");
    const number = Number(digits);
    if (!/^-?\d+$/.test(digits) || number < min || number > max) return setRefused(true);
    reset();
    onChange(number);
  };
  // A press can choose another thing to edit before the field loses the focus, or without that.
  useLayoutEffect(() => {
    if (typed === null) return;
    const onPress = ({ target }: Event): void => void (target === pending.current || commit());
    addEventListener("pointerdown", onPress, true);
    return () => removeEventListener("pointerdown", onPress, true);
  });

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
          onInput={({ currentTarget }) => {
            pending.current = currentTarget;
            setTyped(currentTarget.value);
          }}
          onChange={commit}
          onBlur={commit}
        />
      </label>
      {refused && <p class="field-error" role="alert">{t.range(min, max)}</p>}
    </div>
  );
}
