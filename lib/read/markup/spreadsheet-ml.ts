import { type Handler, Parser } from 'htmlparser2';
import { damaged } from '../refusal';
import type { Cell } from '../source';
import type { Sheet } from '../table/grid';
import { Tally } from '../tally';
import { tidyText } from '../tidy';
import { isoDateCell, NO_RESULT, numberOrText, numberReader } from '../workbook/number-cell';
import { type Attributes, isOn, localName } from '../workbook/xml';
import { withoutRaisedMarks } from './html';
import { countIn, SheetBuilder } from './sheet-builder';

/** Formats that have a name instead of a code. The other names all show plain numbers. */
const NAMED_FORMATS: [RegExp, string][] = [
  [/^Percent$/, '0%'],
  [/^(General|Long|Medium|Short) Date$/, 'yyyy-mm-dd'],
  [/^(Long|Medium|Short) Time$/, 'hh:mm'],
  [/^(General Number|(Euro )?Currency|Fixed|Standard|Scientific|Yes\/No|True\/False|On\/Off)$/, ''],
];

class WorkbookHandler implements Partial<Handler> {
  readonly sheets: { name: string; hidden: boolean; builder: SheetBuilder }[] = [];
  private readonly tally = new Tally();
  private readonly readNumber = numberReader(false);
  private readonly formats = new Map<string | undefined, string>();
  private columnStyles: { until: number; style?: string }[] = [];
  private style: string | undefined;
  private rowStyle: string | undefined;
  private cell: Attributes = {};
  private type: string | undefined;
  private text = '';
  private reading = false;
  private inComment = false;

  onopentag(tag: string, prefixed: Attributes): void {
    const attributes: Attributes = {};
    for (const name in prefixed) attributes[localName(name)] = prefixed[name];
    const name = localName(tag);
    if (name === 'Cell') [this.cell, this.type, this.text] = [attributes, undefined, ''];
    else if (name === 'Data' && !this.inComment) [this.type, this.reading] = [attributes.Type ?? 'String', true];
    else if (name === 'Comment') this.inComment = true;
    else if (name === 'Visible') [this.text, this.reading] = ['', true];
    else this.openLayout(name, attributes);
  }

  ontext(text: string): void {
    if (this.reading) this.text += text;
  }

  onclosetag(tag: string): void {
    const name = localName(tag);
    const sheet = this.sheets.at(-1);
    if (name === 'Data' || name === 'Visible') this.reading = false;
    if (name === 'Comment') this.inComment = false;
    else if (name === 'Visible' && sheet) sheet.hidden = this.text.includes('Hidden');
    else if (name === 'Cell' && sheet) {
      const { Index, MergeAcross, MergeDown, StyleID } = this.cell;
      const column = sheet.builder.nextColumn((countIn(Index) ?? 1) - 1);
      const style = StyleID ?? this.rowStyle ?? this.columnStyles.find(({ until }) => column < until)?.style;
      const cell = this.value(this.formats.get(style) ?? '');
      sheet.builder.addCell(cell, 1 + (countIn(MergeAcross) ?? 0), 1 + (countIn(MergeDown) ?? 0));
    }
  }

  private openLayout(name: string, { ID, Parent, Format = '', Name = '', Index, Span, StyleID }: Attributes): void {
    if (name === 'Row') {
      this.rowStyle = StyleID;
      this.sheets.at(-1)?.builder.startRow(countIn(Index));
    } else if (name === 'Column') {
      const start = (countIn(Index) ?? (this.columnStyles.at(-1)?.until ?? 0) + 1) - 1;
      this.columnStyles.push({ until: start }, { until: start + 1 + (countIn(Span) ?? 0), style: StyleID });
    } else if (name === 'Style') {
      this.style = ID ?? '';
      this.formats.set(this.style, this.formats.get(Parent) ?? '');
    } else if (name === 'NumberFormat') {
      this.formats.set(this.style ?? '', NAMED_FORMATS.find(([named]) => named.test(Format))?.[1] ?? Format);
    } else if (name === 'Worksheet') {
      this.columnStyles = [];
      this.sheets.push({
        name: tidyText(Name) || `Sheet${this.sheets.length + 1}`,
        hidden: false,
        builder: new SheetBuilder(this.tally),
      });
    }
  }

  private value(format: string): Cell {
    const text = tidyText(this.text);
    if (text === '') return this.cell.Formula && this.type !== 'String' ? { kind: 'error', text: NO_RESULT } : '';
    if (this.type === 'Error') return { kind: 'error', text };
    if (this.type === 'Boolean') return isOn(text) ? 'TRUE' : 'FALSE';
    if (this.type === 'Number') return numberOrText(text, format, this.readNumber);
    return this.type === 'DateTime' ? isoDateCell(text) : text;
  }
}

/** Excel 2003's XML format, which many sites offer under the name .xls. */
export function readSpreadsheetMl(xml: string): Sheet[] {
  if (!/<\/(\w+:)?Workbook\s*>/.test(xml)) throw damaged('its end is missing');
  const handler = new WorkbookHandler();
  new Parser(handler, { xmlMode: true }).end(withoutRaisedMarks(xml));
  return handler.sheets.map(({ name, hidden, builder }) => ({ name, hidden, grid: builder.finish() }));
}
