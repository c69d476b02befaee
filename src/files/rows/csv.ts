import Papa from "papaparse";
import { InputError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { countLineEnds, mebibytes, streamText } from "../text.js";
import type { Columns } from "./columns.js";
import { findHeader, Grid, HEADER_SEARCH_ROWS, type Header, noHeader } from "./grid.js";
import type { Row, Table } from "./row.js";

const DELIMITERS = [",", ";", "\t", "|"];
const QUOTING_HINT =
  'Put double quotes around a cell that holds the separator, a quote or a line break, and write a quote inside it as "".';

export async function* readCsv({ file, columns, streamedBytes }: Table): AsyncGenerator<readonly Row[]> {
  let reader: CsvReader | undefined;
  for await (const text of streamText(file, streamedBytes)) {
    if (!reader && !text.trim()) continue;
    reader ??= new CsvReader(columns, text);
    yield reader.take(text, false);
  }
  if (reader) yield reader.take("", true);
}

function parse(text: string, delimiter: string, isLast: boolean, preview = 0): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: "\n", preview }).parse(text, 0, !isLast);
}

/** After a separator and a space, as people type it, the parser takes a cell's quotes for text. */
function unquoted(cell: string): string {
  return cell.startsWith(' "')
    ? cell.replace(/^ "((?:[^"]|"")*)" *$/, (_, inner) => inner.replaceAll('""', '"'))
    : cell;
}

class CsvReader {
  readonly #delimiter: string;
  readonly #header: Header;
  #grid: Grid | undefined;
  #unfinished = "";
  /** A long row is parsed again only once it has doubled, or its cost would grow with its square. */
  #awaitedLength = 0;
  #line = 1;
  #index = 0;

  /** The separator is the one under which the header reads best. A guess from the rows fails on prose. */
  constructor(
    readonly columns: Columns,
    start: string,
  ) {
    const delimiters = /\.tsv$/i.test(columns.file) ? ["\t", ...DELIMITERS] : DELIMITERS;
    const best = delimiters
      .map((delimiter) => ({
        delimiter,
        ...findHeader(parse(start, delimiter, true, HEADER_SEARCH_ROWS).data, columns),
      }))
      .reduce((a, b) => (b.known > a.known ? b : a));
    if (best.known === 0) throw noHeader(columns);
    this.#delimiter = best.delimiter;
    this.#header = best;
  }

  take(more: string, isLast: boolean): Row[] {
    const text = this.#unfinished + more;
    this.#unfinished = text;
    if (!isLast && text.length <= this.#awaitedLength) return [];
    const { data, errors, meta } = parse(text, this.#delimiter, isLast);
    this.#unfinished = text.slice(meta.cursor);
    this.#awaitedLength = Math.min(2 * this.#unfinished.length, LIMITS.lineBytes);
    const rows: Row[] = [];
    // Only quotes can put a line break in a cell.
    const hasQuotes = text.includes('"');
    for (const cells of data.slice(0, errors[0]?.row)) {
      const row = this.#rowOf(hasQuotes ? cells.map(unquoted) : cells);
      if (row) rows.push(row);
      this.#line++;
      if (hasQuotes) for (const cell of cells) this.#line += countLineEnds(cell);
    }
    if ((errors[0]?.row ?? data.length) < data.length) {
      throw this.#error("A quote in this row is not closed, or has text after it.");
    }
    if (this.#unfinished.length > LIMITS.lineBytes) {
      throw this.#error(`This row is longer than ${mebibytes(LIMITS.lineBytes)}, the limit. A quote may be left open.`);
    }
    return rows;
  }

  #rowOf(cells: readonly string[]): Row | undefined {
    if (this.#index++ === this.#header.index) this.#grid = new Grid(this.columns, cells, this.#line);
    if (this.#grid?.overflows(cells)) throw this.#error("This row has more cells than the header has names.");
    return this.#grid?.rowOf(cells, this.#line);
  }

  #error(message: string): InputError {
    return new InputError({ place: { file: this.columns.file, line: this.#line }, message, hint: QUOTING_HINT });
  }
}
