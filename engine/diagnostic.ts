/** Offsets in UTF-16 units into the text exactly as it was given. */
export interface Span {
  from: number;
  to: number;
}

/** One click in the editor: replace the span with `insert`. */
export interface Fix extends Span {
  insert: string;
  /** Nothing else can have been meant, so it may be made unseen. Any other fix is a guess. */
  certain?: boolean;
}

export type Values = Record<string, string | number>;

/** A problem as data. A feature's `diagnostics.ts` words its codes in both languages. */
export interface Diagnostic {
  /** `area.cause`, such as `autowar.undefined-label`. */
  code: string;
  severity: "error" | "warning" | "note";
  values: Values;
  /** Absent where the input is not text, or the problem has no one place. */
  span?: Span;
  fix?: Fix;
  /** The problem inside a part, such as one program of a scenario. */
  cause?: Diagnostic;
}

/** What every reader returns: a value, perhaps with warnings, or at least one error. */
export type Parsed<T> =
  | { ok: true; value: T; diagnostics: Diagnostic[] }
  | { ok: false; diagnostics: Diagnostic[] };

export function error(code: string, values: Values = {}, span?: Span, fix?: Fix): Diagnostic {
  return { code, severity: "error", values, ...(span && { span }), ...(fix && { fix }) };
}

export function warning(code: string, values: Values = {}, span?: Span, fix?: Fix): Diagnostic {
  return { ...error(code, values, span, fix), severity: "warning" };
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === "error";
}

/** The value, unless one of the diagnostics is an error. */
export function accept<T>(value: T, diagnostics: Diagnostic[] = []): Parsed<T> {
  return diagnostics.some(isError) ? { ok: false, diagnostics } : { ok: true, value, diagnostics };
}

export function refuse(...diagnostics: Diagnostic[]): Parsed<never> {
  return { ok: false, diagnostics };
}

/** Thrown by `unwrap`, for callers whose input should have been checked already. */
export class InputError extends Error {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics.map(({ code, values }) => `${code} ${JSON.stringify(values)}`).join("; "));
    this.name = "InputError";
  }
}

export function unwrap<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new InputError(parsed.diagnostics.filter(isError));
  return parsed.value;
}
