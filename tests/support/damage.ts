// Arbitraries that spoil good input a little, for the properties of readers.
import * as fc from "fast-check";

export const plain = (value) => JSON.parse(JSON.stringify(value ?? null));

function pathsIn(value, path = []) {
  const parts = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...parts.flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

function changed(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(structuredClone(value), { [key]: changed(value[key], rest, change) });
}

/** One of the samples with a part or two changed. `words` are texts that its reader cares about. */
export function damagedData(samples, words) {
  const word = fc.constantFrom("", "__proto__", "constructor", ...words);
  const oddity = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 45 }),
    fc.constantFrom(undefined, 0, 2 ** 32, 0.5, [], {}),
    word,
  );

  /** A part is replaced, dropped, given another field, or changed for one of its own type. */
  const change = fc.oneof(
    oddity.map((by) => () => by),
    fc.tuple(word, oddity).map(([key, by]) => (part) => ({ ...part, [key]: by })),
    fc.tuple(fc.nat(12), word).map(([number, text]) => (part) => {
      if (Array.isArray(part)) return number % 2 ? part.slice(1) : [...part, ...part];
      return { number, string: text }[typeof part] ?? {};
    }),
  );

  return fc.tuple(
    fc.constantFrom(...samples),
    fc.array(fc.tuple(fc.nat(), change), { minLength: 1, maxLength: 2 }),
  ).map(([sample, changes]) =>
    changes.reduce((data, [place, change]) => {
      const paths = pathsIn(data);
      return plain(changed(data, paths[place % paths.length], change));
    }, sample)
  );
}

/** One of the texts with a piece cut out, or one of `pieces` or some noise put in. */
export function damagedText(texts, pieces) {
  const piece = fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom(...pieces));
  return fc.tuple(fc.constantFrom(...texts), fc.nat(), fc.nat(40), piece).map(
    ([text, place, cut, piece]) => {
      const from = place % text.length;
      return text.slice(0, from) + piece + text.slice(from + cut);
    },
  );
}
