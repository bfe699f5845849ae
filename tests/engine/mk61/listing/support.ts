import { unwrap } from "../../../../engine/diagnostic.ts";
import { printHex } from "../../../../engine/mk61/listing/disassemble.ts";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";

export const listingOf = (text) => unwrap(mk61Syntax.parse(text));

export const hexOf = (text) => printHex(listingOf(text));

/** Each diagnostic as its code and the text that it points at. */
export const complaintsOf = (text) =>
  mk61Syntax.parse(text).diagnostics.map(({ code, span }) =>
    `${code.replace("listing.", "")} ${text.slice(span.from, span.to)}`
  );
