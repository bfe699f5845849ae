import * as v from "valibot";
import type { GameDescriptor } from "./descriptor.ts";
import { accept, type Diagnostic, error, type Parsed, refuse } from "./diagnostic.ts";
import { MAX_SEED } from "./random.ts";

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const expected = `${min}…${max}`;
  return v.pipe(
    v.number(expected),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, expected),
  );
}

export const seedSchema: v.GenericSchema<number> = wholeNumber(0, MAX_SEED);

/** For a field that earlier releases ignored whatever it held, so a wrong one is only dropped. */
export const optionalText: v.SchemaWithFallback<
  v.OptionalSchema<v.StringSchema<undefined>, undefined>,
  undefined
> = v.fallback(v.optional(v.string()), undefined);

export function rulesSchema(
  { rulesVersions }: GameDescriptor,
): v.GenericSchema<number | undefined, number> {
  return v.optional(v.picklist(rulesVersions, rulesVersions.join(" | ")), 1);
}

/**
 * Checks data from outside against a schema, and names the first field that is wrong.
 * A schema's message, where it has one, says what is expected in symbols, not in words.
 */
export function readShape<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Parsed<T> {
  const result = v.safeParse(schema, data, { abortEarly: true, message: expectation });
  return result.success ? accept(result.output) : refuse(shapeError(result.issues[0]));
}

function expectation(issue: v.BaseIssue<unknown>): string {
  return issue.expected ?? issue.type;
}

function shapeError(issue: v.BaseIssue<unknown>): Diagnostic {
  const field = v.getDotPath(issue);
  const found = issue.received.slice(0, 40);
  if (field === null) return error("shape.not-an-object", { found });
  if (issue.input === undefined) return error("shape.missing", { field });
  if (issue.expected === "never") return error("shape.unknown-field", { field });
  const code = issue.type.endsWith("_length") ? "shape.wrong-length" : "shape.wrong-value";
  return error(code, { field, expected: issue.message, found });
}

export function readJson(text: string): Parsed<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch (cause) {
    return refuse(error("shape.not-json", { reason: (cause as Error).message }));
  }
}

/** The text of a JSON object that was sent as a message, and so may have words around it. */
export function jsonInMessage(text: string): string {
  return text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
}
