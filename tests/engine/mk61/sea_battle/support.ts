import { readFileSync } from "node:fs";
import { unwrap } from "../../../../engine/diagnostic.ts";
import { mk61Syntax } from "../../../../engine/mk61/listing/syntax.ts";
import { replay } from "../../../../engine/mk61/sea_battle/game.ts";
import { keysOf, seaBattleSetup } from "../../../../engine/mk61/sea_battle/protocol.ts";
import { CalculatorSession } from "../../../../engine/mk61/session.ts";
import { sharedText } from "../../../support/shared.ts";

const bytesOf = (text) => unwrap(mk61Syntax.parse(text)).program;

export const ownProgram = () =>
  bytesOf(
    readFileSync(new URL("../../../../content/programs/sea_battle.mk61", import.meta.url), "utf8"),
  );

export const publishedTable = () =>
  /^# \\\|[^]*?^A0.*$/m.exec(sharedText("manuals/sea-battle.ru.txt"))[0];

export const publishedProgram = () => bytesOf(publishedTable());

/** A game on the boards without the page. `fire` plays on until the player must choose again. */
export function startGame(program, fraction, fleet) {
  const calculator = new CalculatorSession();
  const exchanges = [];
  const table = { calculator, game: replay(fleet, []) };
  const send = (first) => {
    for (let entry = first; entry; entry = table.game.forced) {
      calculator.press(keysOf(entry));
      const { status, display } = calculator.run();
      exchanges.push({ entry, display: status === "running" ? null : display });
      table.game = replay(fleet, exchanges);
    }
  };
  calculator.load(seaBattleSetup(program, fraction));
  send(table.game.forced);
  return Object.assign(table, { fire: (square) => send({ kind: "fire", square }) });
}
