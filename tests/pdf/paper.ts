import {
  type Color,
  degrees,
  PDFDocument,
  type PDFFont,
  type PDFPage,
  type PDFPageDrawRectangleOptions,
  StandardFonts,
} from '@cantoo/pdf-lib';

export interface Style {
  size?: number;
  bold?: boolean;
  color?: Color;
  /** `x` is where the text ends. */
  flushRight?: boolean;
}

export interface Cell extends Style {
  x: number;
  width: number;
  text: string;
}

const LEADING = 1.22;
const TOP = 50;
const BOTTOM = 790;

/** Writes A4 pages from the top down. */
export class Paper {
  y = TOP;
  /** Draws each word on its own and from right to left, as some producers do. */
  scattered = false;
  /** Turns the pages that follow on their side. */
  sideways = false;
  private page?: PDFPage;

  private constructor(
    readonly pdf: PDFDocument,
    private readonly regular: PDFFont,
    private readonly bold: PDFFont,
  ) {}

  static async blank() {
    const pdf = await PDFDocument.create({ updateMetadata: false });
    return new Paper(
      pdf,
      await pdf.embedFont(StandardFonts.Helvetica),
      await pdf.embedFont(StandardFonts.HelveticaBold),
    );
  }

  newPage() {
    this.page = this.pdf.addPage([595, 842]);
    if (this.sideways) this.page.setRotation(degrees(90));
    this.y = TOP;
    return this.page;
  }

  /** Draws a box whose top is at `y`. */
  box(
    x: number,
    y: number,
    size: number,
    paint: Pick<PDFPageDrawRectangleOptions, 'color' | 'borderColor' | 'borderWidth'>,
  ) {
    (this.page ?? this.newPage()).drawRectangle({ x, y: 842 - y - size, width: size, height: size, ...paint });
  }

  widthOf(text: string, { size = 8, bold }: Style = {}) {
    const font = bold ? this.bold : this.regular;
    return [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, size), 0);
  }

  put(text: string, x: number, y: number, style: Style = {}) {
    const page = this.page ?? this.newPage();
    const left = style.flushRight ? x - this.widthOf(text, style) : x;
    const pieces = this.scattered ? [...text.matchAll(/\S{1,5}/g)].reverse() : [{ 0: text, index: 0 }];
    for (const { 0: piece, index } of pieces) {
      const along = left + this.widthOf(text.slice(0, index), style);
      const place = this.sideways ? { x: y, y: along, rotate: degrees(90) } : { x: along, y: 842 - y };
      page.drawText(piece, {
        ...place,
        size: style.size ?? 8,
        color: style.color,
        font: style.bold ? this.bold : this.regular,
      });
    }
  }

  /** Cells side by side, wrapped, on a new page if they don't fit. */
  row(cells: Cell[], { middle = false, padding = 4 } = {}) {
    const wrapped = cells.map((cell) => ({ ...cell, lines: this.wrap(cell), step: (cell.size ?? 8) * LEADING }));
    const height = Math.max(...wrapped.map(({ lines, step }) => lines.length * step));
    if (this.y + height > BOTTOM) this.newPage();
    for (const cell of wrapped) {
      const top = this.y + (middle ? (height - cell.lines.length * cell.step) / 2 : 0);
      const x = cell.flushRight ? cell.x + cell.width : cell.x;
      for (const [index, line] of cell.lines.entries()) this.put(line, x, top + (index + 0.8) * cell.step, cell);
    }
    this.y += height + padding;
  }

  paragraph(text: string, style: Style = {}) {
    this.row([{ x: 40, width: 515, text, ...style }]);
  }

  save() {
    return this.pdf.save();
  }

  private wrap(cell: Cell) {
    return cell.text.split('\n').flatMap((paragraph) => {
      const lines: string[] = [];
      for (const word of paragraph.split(' ').filter(Boolean)) {
        const longer = `${lines.at(-1)} ${word}`;
        if (lines.length > 0 && this.widthOf(longer, cell) <= cell.width) lines[lines.length - 1] = longer;
        else lines.push(word);
      }
      return lines;
    });
  }
}
