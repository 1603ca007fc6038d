import { getResolvedPDFJS } from 'unpdf';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A path that is filled or stroked, as the box round each of its parts. */
export interface Shape {
  parts: Box[];
  clip: Box;
  /** `#rrggbb`, followed by its opacity. */
  fill?: string;
  stroke?: string;
}

/** What a page paints, in the order in which it does. */
export interface Drawing {
  shapes: Shape[];
  /** Every character but spaces, with its colour. */
  letters: { text: string; colour: string }[];
}

export type Matrix = [number, number, number, number, number, number];

interface Operators {
  fnArray: number[];
  argsArray: unknown[];
}

interface Pen {
  matrix: Matrix;
  clip: Box;
  fill: string;
  stroke: string;
  opacity: number;
  width: number;
}

const EVERYWHERE: Box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
/** How many numbers follow each of PDF.js's path commands: move, line, curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];

/** Follows a page's operators. `origin` takes the page's coordinates to those of its runs. */
export async function drawingOf({ fnArray, argsArray }: Operators, origin: Matrix): Promise<Drawing> {
  const { OPS } = await getResolvedPDFJS();
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const painter = new Painter(origin, names);
  for (const [index, code] of fnArray.entries()) painter.obey(names.get(code), (argsArray[index] ?? []) as unknown[]);
  return painter.drawing;
}

class Painter {
  readonly drawing: Drawing = { shapes: [], letters: [] };
  private pen: Pen;
  private readonly saved: Pen[] = [];
  private clips = false;

  constructor(
    matrix: Matrix,
    private readonly names: Map<unknown, string>,
  ) {
    this.pen = { matrix, clip: EVERYWHERE, fill: '#000000', stroke: '#000000', opacity: 1, width: 1 };
  }

  obey(operator: string | undefined, operands: unknown[]): void {
    const [first, second] = operands;
    const { pen } = this;
    switch (operator) {
      case 'save':
        this.saved.push({ ...pen });
        break;
      case 'paintFormXObjectBegin':
        this.saved.push({ ...pen });
        if (first) pen.matrix = multiply(pen.matrix, first as Matrix);
        break;
      case 'restore':
      case 'paintFormXObjectEnd':
        this.pen = this.saved.pop() ?? pen;
        break;
      case 'transform':
        pen.matrix = multiply(pen.matrix, operands as Matrix);
        break;
      case 'setFillRGBColor':
        pen.fill = String(first);
        break;
      case 'setFillColorN':
        pen.fill = 'pattern';
        break;
      case 'setStrokeRGBColor':
        pen.stroke = String(first);
        break;
      case 'setLineWidth':
        pen.width = Number(first);
        break;
      case 'setGState':
        pen.opacity = Number(new Map(first as [string, unknown][]).get('ca') ?? pen.opacity);
        break;
      case 'clip':
      case 'eoClip':
        this.clips = true;
        break;
      case 'constructPath':
        this.paint(this.names.get(first) ?? '', (second as (ArrayLike<number> | null)[])[0] ?? []);
        break;
      case 'showText':
        this.write(first as ({ unicode?: string } | number | null)[]);
    }
  }

  private paint(operator: string, path: ArrayLike<number>): void {
    const { matrix, clip, fill, stroke, opacity, width } = this.pen;
    const parts = partsOf(path, matrix);
    const thickness = (width * Math.hypot(matrix[0], matrix[1])).toFixed(1);
    this.drawing.shapes.push({
      parts,
      clip,
      fill: /fill/i.test(operator) && opacity > 0 ? `${fill} ${opacity}` : undefined,
      stroke: /stroke/i.test(operator) ? `${stroke} ${thickness}` : undefined,
    });
    if (this.clips && parts.length > 0) this.pen.clip = shared(clip, parts.reduce(around));
    this.clips = false;
  }

  private write(glyphs: ({ unicode?: string } | number | null)[]): void {
    for (const glyph of glyphs) {
      const text = typeof glyph === 'object' ? glyph?.unicode?.trim() : '';
      if (text) this.drawing.letters.push({ text, colour: this.pen.fill });
    }
  }
}

const multiply = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

function partsOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Box[] {
  const parts: Box[] = [];
  for (let at = 0; at < path.length; ) {
    const command = path[at++] ?? 0;
    for (const end = at + (OPERANDS[command] ?? 0); at < end; at += 2) {
      const [along = 0, up = 0] = [path[at], path[at + 1]];
      const [x, y] = [a * along + c * up + e, b * along + d * up + f];
      const point = { left: x, right: x, top: y, bottom: y };
      parts.push(command === 0 ? point : around(parts.pop() ?? point, point));
    }
  }
  return parts;
}

const around = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});

export const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});
