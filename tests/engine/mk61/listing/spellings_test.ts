import assert from "node:assert/strict";
import { hexByte } from "../../../../engine/mk61/address.ts";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";
import { OPCODES } from "../../../../engine/mk61/opcodes.ts";
import { complaintsOf, hexOf } from "./support.ts";

const SPELLINGS = {
  "0A": ". , ·",
  "0B": "/-/ /−/ +/- ±",
  "0C": "ВП BП EEX",
  "0D": "Сx Cх СХ CLX",
  "0E": "В↑ B↑ ↑ ^ B^ ENTER",
  "0F": "FВx Вх Bx F_ANS F_Вх F_ENT",
  "11": "- − –",
  "12": "× * x х",
  "13": "÷ / :",
  "14": "↔ <-> ⟷ x↔y X<>Y XY ХУ",
  "15": "10x 10ˣ F10^x F_10x F_0",
  "16": "ex eˣ Fех e^x",
  "17": "FLg LOG lg",
  "19": "arcsin sin^-1 sin-1 Fsin⁻¹ F_arcsin",
  "1B": "arctg Ftg-1",
  "20": "π Fπ пи ПИ",
  "21": "√ КвКор F_√",
  "22": "x2 x² Fх2 x^2",
  "24": "xʸ Fxy x^y F_XY",
  "25": "FO FО F⟳ F_R -> ↻",
  "26": "К°→′ K_M->D МГ K_+ K°->'",
  "27": "К− ERR",
  "2A": "К°→′″ K°→'\" MS>D",
  "31": "К|x| |x| ∣x∣ K_|х| K∣x∣",
  "32": "ЗН КЗН SGN K_ЗН 3H",
  "35": "{x} (x) K{х}",
  "37": "/\\ K/\\ ∧",
  "38": "\\/ K_\\/ ∨",
  "39": "(+) ⊕",
  "3A": "ИНВ INV",
  "3B": "СЧ RAN",
  "3E": "3E 3Е 3e Y>X",
  "40": "П0 ПО ПO",
  "41": "П1 хП1 x->П1 M_1 x→П_1 x_→_П1 Π1",
  "4D": "ПД Пд ПD пd",
  "50": "С/П C/П STOP",
  "52": "В/О В/0 B/O RET",
  "54": "НОП КНОП K_NOP",
  "61": "ИП1 Пх1 П->x1 RM_1 ИП_1",
  "6A": "ИПА ИПA ипа",
  "7A": "Kx#0a K_x<>0_A x≠0a",
  "87": "КБП7 K_БП_7 K_GOTO_7",
  "B1": "КП1 KxП1 K_M_1",
  "D1": "КИП1 K_ИП_1 КПх1",
  "57 07": "x#0_07 x<>0_07 Fx≠0_07 F_x_!=_0_07",
  "59 07": "x⩾0_07 х>=О_07 Fx≥007",
  "51 A0": "GOTO_A0 БП_-0 БП_.0 БП_А0 БП_100 БПA0",
  "53 10": "GOSUB_10 CALL_10 ПП10",
  "5D EE": "FL0_EE LO_EE",
};

Deno.test("every spelling gives its code", () => {
  for (const [code, spellings] of Object.entries(SPELLINGS)) {
    for (const spelling of spellings.split(" ")) {
      assert.equal(hexOf(`+ ${spelling.replaceAll("_", " ")} +`), `10 ${code} 10`, spelling);
    }
  }
});

Deno.test("both mnemonics of every opcode read in either case", () => {
  for (const { code, russian, latin, length } of OPCODES) {
    const address = length === 2 ? " 42" : "";
    for (const name of [russian, latin].filter(Boolean)) {
      for (
        const word of [
          name,
          name.toLowerCase(),
          name.replace(/[^π]/g, (c) => c.toUpperCase()),
        ]
      ) {
        assert.equal(hexOf(`+ ${word}${address}`), `10 ${hexByte(code)}${address}`, word);
      }
    }
  }
});

Deno.test("neighbours are not run together", () => {
  assert.equal(hexOf("x 2 1 / x sin - 1 П1 2"), "12 02 01 13 12 1C 11 01 41 02");
});

Deno.test("the Б3-34's arrow assembles as register e, with a warning", () => {
  assert.equal(hexOf("КИП↑ КП↑ K ИП ↑ КБП^"), "DE BE DE 8E");
  assert.deepEqual(complaintsOf("1 КИП↑ КП↑"), ["b3-34 КИП↑", "b3-34 КП↑"]);
});

Deno.test("a fix is certain only where the listing has one reading", () => {
  const { diagnostics } = mk61Syntax.parse("П0 xy F0 БП 5 3 БП 7 + БП 8");
  assert.deepEqual(diagnostics.map(({ fix }) => fix.certain === true), [
    false,
    false,
    false,
    true,
    true,
  ]);
});

Deno.test("a word with two readings is an error, and a doubtful one a warning", () => {
  assert.deepEqual(complaintsOf("П0 10 О БП7 +"), ["ambiguous 10", "ambiguous О", "ambiguous БП7"]);
  assert.deepEqual(complaintsOf("П0 xy F0 БП 7"), [
    "swap-or-power xy",
    "code-or-rotate F0",
    "short-address 7",
  ]);
});
