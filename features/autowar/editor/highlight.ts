import { isVariable } from "../../../engine/autowar/commands.ts";
import type { CommandNode } from "../../../engine/autowar/syntax.ts";
import type { Span } from "../../../engine/diagnostic.ts";
import type { Token, TokenKind } from "../../../platform/editor/tokens.ts";
import { sourceOf } from "../source.ts";

/** The parser does the colouring, so even a comment's wrapped tail looks as it is read. */
export function highlightAutoWar(text: string, shown?: Span): Token[] {
  const source = sourceOf(text);
  const { commands, labels, comments } = shown ? source.around(shown) : source;
  return [
    ...commands.flatMap(commandTokens),
    ...labels.flatMap(({ span }) => token("definition", { from: span.from, to: span.to + 1 })),
    ...comments.flatMap((span) => token("comment", span)),
  ].sort((a, b) => a.from - b.from);
}

function commandTokens({ command, name, operand, label }: CommandNode): Token[] {
  return [
    ...token(isVariable(command.letter) ? "register" : "command", name),
    ...token(isVariable(command.operand) ? "register" : "number", operand),
    ...token("label", label),
  ];
}

function token(kind: TokenKind, span: Span | null): Token[] {
  return span ? [{ kind, from: span.from, to: span.to }] : [];
}
