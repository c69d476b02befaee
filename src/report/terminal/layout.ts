import stringWidth from "fast-string-width";
import { createColors } from "picocolors";

export type Colors = ReturnType<typeof createColors>;

export interface Terminal {
  readonly width: number;
  readonly colors: Colors;
}

export function terminalOf({ width = 100, color = false }: { width?: number; color?: boolean } = {}): Terminal {
  return { width, colors: createColors(color) };
}

/** Text from users and models, made unable to move the cursor, recolour the screen or reorder a line. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, (mark) => (mark === "\t" ? " " : "\ufffd"));
}

/** One piece of a table: plain text, and the colour to give it once it has been measured. */
export type Piece = string | { readonly text: string; readonly paint: (text: string) => string };

export function table(rows: readonly (readonly Piece[])[], indent = 2): string[] {
  const textOf = (piece: Piece): string => inert(typeof piece === "string" ? piece : piece.text).replaceAll("\n", " ");
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((piece, column) => {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(textOf(piece)));
    });
  }
  return rows.map((row) => {
    const pieces = row.map((piece, column) => {
      const text = textOf(piece);
      const painted = typeof piece === "string" || !text ? text : piece.paint(text);
      return painted + " ".repeat((widths[column] ?? 0) - stringWidth(text));
    });
    return `${" ".repeat(indent)}${pieces.join("  ")}`.trimEnd();
  });
}

/** Wraps at spaces. Lines after the first are indented by `hanging` more. */
export function paragraph(text: string, { width }: Terminal, indent = 2, hanging = 0): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of inert(text).split(/\s+/)) {
    const margin = indent + (lines.length > 0 ? hanging : 0);
    if (line && margin + line.length + 1 + word.length > width) {
      lines.push(line);
      line = word;
    } else line = line ? `${line} ${word}` : word;
  }
  return [...lines, line].map((own, index) => " ".repeat(indent + (index > 0 ? hanging : 0)) + own);
}

/** Each text as a paragraph of its own, whose later lines hang. */
export function items(texts: readonly string[], terminal: Terminal): string[] {
  return texts.flatMap((text) => paragraph(text, terminal, 2, 2));
}

/** Nothing at all where there is nothing to say. */
export function section(title: string, lines: readonly string[], { colors }: Terminal, note = ""): string[] {
  return lines.length > 0 ? ["", colors.bold(inert(title)) + (note && colors.dim(`  ${note}`)), ...lines] : [];
}
