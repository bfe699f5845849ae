/** The plain bytes of a .SNK file whose cards each have a green enemy tail ahead of the head. */
export function plainSnk(cards) {
  const plain = new Uint8Array(105 + 152 * cards);
  plain.set([1, 0, 2, 0, cards]);
  plain.set(new TextEncoder().encode("SECRET"), 10);
  plain.set([0x93, 0x86, 0, 0x41], 21);
  plain.set(new TextEncoder().encode("01.02.93"), 30);
  plain.set(new TextEncoder().encode(" Hello "), 40);
  for (let card = 0; card < cards; card++) {
    plain.set([1, 3, 0, 5, 0], 105 + 152 * card);
    for (let cell = 0; cell < 49; cell++) plain[cellOffset(card, 0, cell) + 2] = 9;
    plain.set([0, 0, 8], cellOffset(card, 3, 5));
    plain.set([1, 0, 3], cellOffset(card, 3, 4));
  }
  return plain;
}

export function cellOffset(card, x, y) {
  return 105 + 152 * card + 5 + 21 * x + 3 * y;
}

export function encodeSnk(plain) {
  const file = [0x5A];
  for (const byte of plain) file.push(byte ^ file.at(-1));
  return Uint8Array.from([...file, file.at(-1)]);
}
