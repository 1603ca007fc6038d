import { quotedWords } from '@/lib/read/pdf/quoted-words';

/** A box on the page, in per cent of its width and height. */
export type Mark = Record<'left' | 'top' | 'width' | 'height', string>;

/** Pixels along the longer side: sharp on a dense screen, and bounded for a page of any size. */
const LONGER_SIDE = 2400;

/** Draws one page of a PDF, and gives the places of the quoted words. None of the file's scripts, links or forms is live. */
export async function drawPage(file: Blob, number: number, quote: string, canvas: HTMLCanvasElement): Promise<Mark[]> {
  const { getDocument } = await import('unpdf/pdfjs');
  const task = getDocument({ data: await file.arrayBuffer(), verbosity: 0, useSystemFonts: true, useWasm: false });
  try {
    const page = await (await task.promise).getPage(number);
    const paper = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: LONGER_SIDE / Math.max(paper.width, paper.height) });
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    await page.render({ canvas, viewport }).promise;
    const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
    const texts = items.map(({ str, transform }) => {
      const [x, y] = paper.convertToViewportPoint(transform[4], transform[5]);
      return { text: str, x, y };
    });
    const ruler = canvas.getContext('2d');
    return quotedWords(texts, quote).flatMap(({ index, start, end }) => {
      const item = items[index];
      if (!item || !ruler) return [];
      const [a, b, c, d, left, bottom] = item.transform;
      // The file's own letter widths are not at hand, but those of another font are in much the same proportion.
      const share = (offset: number): number =>
        ruler.measureText(item.str.slice(0, offset)).width / ruler.measureText(item.str).width;
      const corner = (offset: number, rise: number): number[] => {
        const along = (share(offset) * item.width) / Math.hypot(a, b);
        const [x, y] = paper.convertToViewportPoint(left + along * a + rise * c, bottom + along * b + rise * d);
        return [(100 * x) / paper.width, (100 * y) / paper.height];
      };
      const [[x1 = 0, y1 = 0], [x2 = 0, y2 = 0]] = [corner(start, -0.25), corner(end, 0.9)];
      return [
        {
          left: `${Math.min(x1, x2)}%`,
          top: `${Math.min(y1, y2)}%`,
          width: `${Math.abs(x2 - x1)}%`,
          height: `${Math.abs(y2 - y1)}%`,
        },
      ];
    });
  } finally {
    await task.destroy();
  }
}
