import { getResolvedPDFJS } from 'unpdf';

export type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** A path that is filled or stroked, as the box round what shows of each of its parts. */
export interface Shape {
  parts: Box[];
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

const EVERYWHERE: Box = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
/** How many numbers follow each of PDF.js's path commands: move, line, curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];

/** Follows a page's operators. `origin` is the matrix that takes the page's coordinates to those of its runs. */
export async function drawingOf(list: { fnArray: number[]; argsArray: unknown[] }, origin: number[]): Promise<Drawing> {
  const { OPS, Util } = await getResolvedPDFJS();
  const names = new Map<unknown, string>(Object.entries(OPS).map(([name, code]) => [code, name]));
  const { shapes, letters }: Drawing = { shapes: [], letters: [] };
  let pen = { matrix: origin, clip: EVERYWHERE, clips: false, fill: '#000000', stroke: '#000000', alpha: 1, width: 1 };
  const saved: (typeof pen)[] = [];
  const paint = (operator: string, path: ArrayLike<number>): void => {
    const parts = partsOf(path, pen.matrix);
    const thickness = (pen.width * Math.hypot(...pen.matrix.slice(0, 2))).toFixed(1);
    shapes.push({
      parts: parts.map((part) => shared(part, pen.clip)),
      fill: /fill/i.test(operator) && pen.alpha > 0 ? `${pen.fill} ${pen.alpha}` : undefined,
      stroke: /stroke/i.test(operator) ? `${pen.stroke} ${thickness}` : undefined,
    });
    if (pen.clips && parts.length > 0) pen.clip = shared(pen.clip, parts.reduce(around));
    pen.clips = false;
  };
  for (const [index, code] of list.fnArray.entries()) {
    const operands = (list.argsArray[index] ?? []) as unknown[];
    const [first, second] = operands;
    if (code === OPS.save || code === OPS.paintFormXObjectBegin) saved.push({ ...pen });
    if (code === OPS.restore || code === OPS.paintFormXObjectEnd) pen = saved.pop() ?? pen;
    if (code === OPS.paintFormXObjectBegin && first) pen.matrix = Util.transform(pen.matrix, first);
    if (code === OPS.transform) pen.matrix = Util.transform(pen.matrix, operands);
    if (code === OPS.setFillRGBColor) pen.fill = String(first);
    if (code === OPS.setFillColorN) pen.fill = 'pattern';
    if (code === OPS.setStrokeRGBColor) pen.stroke = String(first);
    if (code === OPS.setLineWidth) pen.width = Number(first);
    if (code === OPS.setGState) pen.alpha = Number(new Map(first as [string, unknown][]).get('ca') ?? pen.alpha);
    if (code === OPS.clip || code === OPS.eoClip) pen.clips = true;
    if (code === OPS.constructPath) paint(names.get(first) ?? '', (second as (ArrayLike<number> | null)[])[0] ?? []);
    if (code === OPS.showText) letters.push(...lettersOf(first).map((text) => ({ text, colour: pen.fill })));
  }
  return { shapes, letters };
}

/** The numbers between the glyphs are gaps, and have no text. */
const lettersOf = (glyphs: unknown): string[] =>
  (glyphs as ({ unicode?: string } | null)[]).map((glyph) => glyph?.unicode?.trim() ?? '').filter(Boolean);

function partsOf(path: ArrayLike<number>, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Box[] {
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

const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  top: Math.max(a.top, b.top),
  bottom: Math.min(a.bottom, b.bottom),
});
