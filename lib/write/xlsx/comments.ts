import { columnLetter } from '@/lib/read/column-names';
import { commentsPath, type Parts, sheetPath } from './package';
import { PROLOG, relationships, SPREADSHEET_NS, textElement } from './xml';

/** A comment on the cell at this row and column, both counted from 0. */
export interface CellComment {
  row: number;
  column: number;
  text: string;
}

/** Ends a sheet that has comments; the id is the first of the relationships below. */
export const LEGACY_DRAWING = '<legacyDrawing r:id="rId1"/>';

/** Office hands out shape ids in blocks of this size, and a drawing lists the blocks that it uses. */
const SHAPES_PER_BLOCK = 1024;
const CHARACTERS_PER_LINE = 40;
const MOST_LINES = 20;

const NOTE_SHAPE =
  '<v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe">' +
  '<v:stroke joinstyle="miter"/><v:path gradientshapeok="t" o:connecttype="rect"/></v:shapetype>';

export const blocksFor = (comments: CellComment[]): number => Math.ceil((comments.length + 1) / SHAPES_PER_BLOCK);

function box({ row, column, text }: CellComment, id: number): string {
  const lines = text.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / CHARACTERS_PER_LINE), 2);
  const anchor = [column + 1, 15, row, 2, column + 4, 15, row + Math.min(lines, MOST_LINES), 2];
  return (
    `<v:shape id="_x0000_s${id}" type="#_x0000_t202" fillcolor="#ffffe1" o:insetmode="auto" ` +
    'style="position:absolute;width:240pt;height:80pt;visibility:hidden"><v:fill color2="#ffffe1"/><v:textbox/>' +
    `<x:ClientData ObjectType="Note"><x:MoveWithCells/><x:SizeWithCells/><x:Anchor>${anchor.join(', ')}</x:Anchor>` +
    `<x:AutoFill>False</x:AutoFill><x:Row>${row}</x:Row><x:Column>${column}</x:Column></x:ClientData></v:shape>`
  );
}

/** Excel shows a comment only if a VML drawing gives it a box. */
function drawing(comments: CellComment[], firstBlock: number): string {
  const blocks = Array.from({ length: blocksFor(comments) }, (_, index) => firstBlock + index);
  return [
    '<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office" ',
    'xmlns:x="urn:schemas-microsoft-com:office:excel">',
    `<o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="${blocks.join(',')}"/></o:shapelayout>`,
    NOTE_SHAPE,
    comments.map((comment, index) => box(comment, firstBlock * SHAPES_PER_BLOCK + index + 1)).join(''),
    '</xml>',
  ].join('');
}

function commentList(comments: CellComment[]): string {
  const items = comments.map(
    ({ row, column, text }) =>
      `<comment ref="${columnLetter(column)}${row + 1}" authorId="0"><text><r>${textElement(text)}</r></text></comment>`,
  );
  return [
    `${PROLOG}<comments xmlns="${SPREADSHEET_NS}"><authors><author>Data Hub</author></authors>`,
    `<commentList>${items.join('')}</commentList></comments>`,
  ].join('');
}

/** The parts that carry one sheet's comments. `firstBlock` is the first block of shape ids that no other sheet uses. */
export function commentParts(sheet: number, comments: CellComment[], firstBlock: number): Parts {
  const drawingPath = `xl/drawings/vmlDrawing${sheet + 1}.vml`;
  return {
    [commentsPath(sheet)]: commentList(comments),
    [drawingPath]: drawing(comments, firstBlock),
    [`${sheetPath(sheet).replace('worksheets/', 'worksheets/_rels/')}.rels`]: relationships([
      { type: 'vmlDrawing', path: drawingPath.replace('xl/', '../') },
      { type: 'comments', path: commentsPath(sheet).replace('xl/', '../') },
    ]),
  };
}
