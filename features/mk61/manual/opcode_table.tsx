import type { VNode } from "preact";
import { hexByte } from "../../../engine/mk61/address.ts";
import { LEGENDS } from "../../../engine/mk61/keys.ts";
import { type Opcode, OPCODES } from "../../../engine/mk61/opcodes.ts";
import type { Bilingual } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Table } from "../../manual/prose.tsx";
import { OPCODE_HELP } from "../opcode_strings.ts";

const HEADINGS: Bilingual<string[]> = {
  en: ["Code", "Names", "Keys", "What it does"],
  ru: ["Код", "Имена", "Клавиши", "Действие"],
};

interface Row {
  code: string;
  names: string[];
  keys: string;
  family: Opcode["family"];
}

/** The codes whose first digit is one of `digits`. A run that differs by a digit is one row. */
export function OpcodeTable({ digits }: { digits: string }): VNode {
  const { lang } = useSite();
  const rows = OPCODES.filter(({ code }) => digits.includes(hexByte(code)[0])).flatMap(rowsOf);
  return (
    <Table>
      <thead class="mk61-opcodes">
        <tr>{useStrings(HEADINGS).map((heading) => <th key={heading}>{heading}</th>)}</tr>
      </thead>
      <tbody class="mk61-opcodes">
        {rows.map(({ code, names, keys, family }) => (
          <tr key={code}>
            <th scope="row">{code}</th>
            <td>
              {names.map((name) => (
                <>
                  <code>{name}</code>
                  {" "}
                </>
              ))}
            </td>
            <td>{keys}</td>
            <td>{OPCODE_HELP[lang][family]}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function rowsOf({ code, family, russian, latin, keys, length }: Opcode): Row[] {
  const names = [...new Set([russian, latin])].filter((name) => name !== null);
  const faces = keys?.map((key) => LEGENDS[key].face).join(" ") ?? "";
  const high = hexByte(code)[0];
  const isFirst = code % 16 === 0;
  if (family === "digit") {
    return isFirst ? [{ code: "00–09", names: ["0…9"], keys: "0…9", family }] : [];
  }
  if (family === "show") return isFirst ? [{ code: "F0–FF", names, keys: faces, family }] : [];
  if (code >= 0x40 && high !== "5") {
    const forAny = (text: string): string => text.replace(/0$/, "r");
    return isFirst
      ? [{ code: `${high}r`, names: names.map(forAny), keys: forAny(faces), family }]
      : [];
  }
  const withAddress = names.map((name) => length === 2 ? `${name} nn` : name);
  return [{ code: hexByte(code), names: withAddress, keys: faces, family }];
}
