import type { Handler } from 'htmlparser2';
import { utils } from 'xlsx';
import { countIn } from '../markup/sheet-builder';
import { damaged } from '../refusal';
import type { Cell } from '../source';
import { type Grid, gridOf, type Merge } from '../table/grid';
import { overLimit, SHEET_COLUMNS, type Tally } from '../tally';
import { isoDateCell, NO_RESULT, type NumberReader, numberOrText } from './number-cell';
import { RichText, unescaped } from './xlsx-text';
import { type Attributes, isOn, localName, parseXml } from './xml';

/** What a workbook's sheets share. */
export interface Book {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  readNumber: NumberReader;
  /** It asks to be calculated on opening, as programs do that cannot calculate. */
  recalculates: boolean;
}

const UNCALCULATED: Cell = { kind: 'error', text: NO_RESULT };

/** ECMA-376 part 1, 18.3.1.4. A row or a cell without an address follows the one before it. */
class SheetHandler implements Partial<Handler> {
  private readonly rows = new Map<number, Cell[]>();
  private readonly merges: Merge[] = [];
  private readonly inline = new RichText();
  private readonly zeroResults: [cells: Cell[], column: number][] = [];
  private hasOtherResult = false;
  private row = 0;
  private column = -1;
  private cells: Cell[] | undefined;
  private cell: Attributes | undefined;
  private value: string | undefined;
  private inValue = false;
  private isFormula = false;

  constructor(
    private readonly book: Book,
    private readonly tally: Tally,
  ) {}

  onopentag(tag: string, attributes: Attributes): void {
    const name = localName(tag);
    if (name === 'c') {
      this.cell = attributes;
      this.value = undefined;
      this.isFormula = false;
    } else if (name === 'v') {
      this.inValue = true;
      this.value = '';
    } else if (name === 'f') this.isFormula = true;
    else if (name === 'row') this.moveToRow(countIn(attributes.r) ?? this.row + 1);
    else if (name === 'mergeCell' && attributes.ref) {
      const { s, e } = utils.decode_range(attributes.ref);
      this.merges.push({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c });
    } else if (this.cell) this.inline.open(name, attributes);
  }

  ontext(text: string): void {
    if (this.inValue) this.value += text;
    else this.inline.add(text);
  }

  onclosetag(tag: string): void {
    const name = localName(tag);
    if (name === 'v') this.inValue = false;
    else if (name !== 'c') this.inline.close(name);
    else if (this.cell) {
      this.place(this.cell.r, this.read(this.cell));
      this.cell = undefined;
    }
  }

  finish(): Grid {
    this.moveToRow(0);
    // A program that cannot calculate may store 0 for every formula, which would pass for a fee of zero.
    if (!this.hasOtherResult) for (const [cells, column] of this.zeroResults) cells[column] = UNCALCULATED;
    const rows = [...this.rows].map(([number, cells]) => ({ number, cells }));
    return gridOf(
      rows.sort((a, b) => a.number - b.number),
      this.merges,
    );
  }

  private read({ t: type = 'n', s: style = '0' }: Attributes): Cell {
    const { book, value } = this;
    const inline = this.inline.take();
    if (inline) return inline;
    if ((type === 'str' || type === 'inlineStr') && value !== undefined) return unescaped(value);
    const text = value?.trim();
    if (!text) return this.isFormula ? UNCALCULATED : '';
    if (type === 'e') return { kind: 'error', text: unescaped(text) };
    if (type === 'b') return isOn(text) ? 'TRUE' : 'FALSE';
    if (type === 'd') return isoDateCell(unescaped(text));
    if (type !== 's') return numberOrText(text, book.formats[Number(style)] ?? '', book.readNumber);
    const shared = book.strings[Number(text)];
    if (shared === undefined) throw damaged('a cell refers to text that is not there');
    return shared;
  }

  private moveToRow(number: number): void {
    if (this.cells) this.tally.addRow(this.cells.length);
    this.row = number;
    this.column = -1;
    this.cells = undefined;
  }

  private place(address: string | undefined, cell: Cell): void {
    const { r, c } = address ? utils.decode_cell(address) : { r: -1, c: -1 };
    if (r >= 0 && r + 1 !== this.row) this.moveToRow(r + 1);
    this.column = c >= 0 ? c : this.column + 1;
    if (cell === '') return;
    if (this.column >= SHEET_COLUMNS) throw overLimit('columns');
    if (!this.cells) {
      this.cells = this.rows.get(this.row) ?? [];
      this.rows.set(this.row, this.cells);
    }
    while (this.cells.length < this.column) this.cells.push('');
    this.cells[this.column] = cell;
    if (!this.isFormula || !this.book.recalculates || cell === UNCALCULATED) return;
    if (this.value === '0') this.zeroResults.push([this.cells, this.column]);
    else this.hasOtherResult = true;
  }
}

export function gridIn(xml: Buffer, book: Book, tally: Tally): Grid {
  if (xml.lastIndexOf('worksheet>') < xml.lastIndexOf('sheetData>')) throw damaged('a sheet breaks off');
  const handler = new SheetHandler(book, tally);
  tally.startSheet();
  parseXml(xml, handler);
  return handler.finish();
}
