import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type KeyName, LEGENDS } from "../../engine/mk61/keys.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { IconButton } from "../../platform/ui/icon.tsx";
import { KEYBOARD } from "../../platform/ui/icons.ts";
import { caseStrings } from "./case_strings.ts";
import { clickIsOn, playClick } from "./click.ts";
import { mk61Strings } from "./strings.ts";

const SPEAKER = "M4 9.5h3.5l4.5-4v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";

/** The key click, and the list of keyboard keys. */
export function KeyOptions({ hasKeyboard = true }: { hasKeyboard?: boolean }): VNode {
  const t = useStrings(mk61Strings);
  const [showsHelp, setShowsHelp] = useState(false);
  const toggleClick = (): void => {
    clickIsOn.value = !clickIsOn.value;
    playClick();
  };
  return (
    <>
      <IconButton
        shape={SPEAKER}
        label={t.click}
        aria-pressed={clickIsOn.value}
        onClick={toggleClick}
      />
      {hasKeyboard && (
        <IconButton
          shape={KEYBOARD}
          label={t.keyboard}
          onClick={() => setShowsHelp(true)}
        />
      )}
      {showsHelp && <KeyboardHelp onClose={() => setShowsHelp(false)} />}
    </>
  );
}

function KeyboardHelp({ onClose }: { onClose(): void }): VNode {
  const t = useStrings(mk61Strings);
  const { meanings } = useStrings(caseStrings);
  const keys: Partial<Record<KeyName, string>> = {
    "ENT": "Enter",
    "R/S": t.space,
    "CX": "Backspace",
    "F": "F",
    "K": "K",
    "RCL": "R",
    "STO": "S",
    "RTN": "O",
    "GTO": "G",
    "GSB": "P",
    "XY": "X",
    "CHS": "N",
    "EE": "V",
    "FWD": "→",
    "BACK": "←",
  };
  return (
    <Dialog title={t.keyboard} onClose={onClose}>
      <p>{t.keyboardHelp}</p>
      <dl class="mk61-keyboard-help" tabIndex={0}>
        {(Object.keys(keys) as KeyName[]).map((key) => (
          <div key={key}>
            <dt>
              <kbd>{keys[key]}</kbd>
            </dt>
            <dd>
              <b>{LEGENDS[key].face}</b> {meanings[key]}
            </dd>
          </div>
        ))}
        <div>
          <dt>
            <kbd>A</kbd>…<kbd>E</kbd>
          </dt>
          <dd>{t.registerKeys}</dd>
        </div>
      </dl>
    </Dialog>
  );
}
