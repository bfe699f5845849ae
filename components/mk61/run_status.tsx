import type { VNode } from "preact";
import type { Language } from "../../content/language.ts";
import { OPCODE_HELP } from "../../content/mk61_opcodes.ts";
import { mk61Strings } from "../../content/strings/mk61.ts";
import { cellOf, hexByte, moveAddress } from "../../engine/mk61/address.ts";
import { nameOf, takesAddress } from "../../engine/mk61/listing/names.ts";
import { OPCODES } from "../../engine/mk61/opcodes.ts";
import type { CalculatorView } from "../../engine/mk61/types.ts";
import { useSite, useStrings } from "../site.tsx";

/** What the calculator is doing, and what its next step will do. */
export function RunStatus({ view }: { view: CalculatorView }): VNode {
  const { lang } = useSite();
  const t = useStrings(mk61Strings);
  const { status, error, programming, instructions, seconds } = view;
  const tone = error ? "danger" : status === "running" ? "good" : status === "paused" && "warning";
  const help = status === "off"
    ? t.offHelp
    : programming
    ? t.programmingHelp
    : error && t.errorHelp;
  return (
    <div class="mk61-status">
      <p class="row">
        <span class="badge" data-tone={tone || undefined}>
          {error ? t.error : programming ? t.programming : t.status[status]}
        </span>
        {instructions > 0 && (
          <span class="muted">{t.work(instructions, duration(seconds, lang))}</span>
        )}
      </p>
      <p class="mk61-next">{help || <NextStep view={view} />}</p>
    </div>
  );
}

function NextStep({ view: { program, counter } }: { view: CalculatorView }): VNode {
  const { lang } = useSite();
  const t = useStrings(mk61Strings);
  const opcode = program[cellOf(counter)];
  const target = takesAddress(opcode)
    ? ` ${hexByte(program[cellOf(moveAddress(counter, 1))])}`
    : "";
  return (
    <>
      {t.next}: <code>{hexByte(counter)}. {nameOf(opcode)}{target}</code>
      {" — "}
      {OPCODE_HELP[lang][OPCODES[opcode].family]}
    </>
  );
}

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]] as const;

function duration(seconds: number, lang: Language): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size) ?? UNITS[3];
  return (seconds / size).toLocaleString(lang, { style: "unit", unit, maximumFractionDigits: 1 });
}
