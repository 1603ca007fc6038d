import { getDocumentProxy } from 'unpdf';
import { LIMITS } from '@/lib/read/limits';
import { Refusal } from '@/lib/read/refusal';
import { drawingOf } from './drawing';
import { mentions } from './fold';
import { findScales, markedDigit } from './risk-scale';
import { inEveryLanguage } from './wording/languages';

/** Text drawn in one go. `y` is the baseline, counted downwards. */
export interface Run {
  text: string;
  x: number;
  right: number;
  y: number;
  size: number;
  /** Tells one typeface, weight and size from another. */
  style: string;
  /** On a risk scale from 1 to 7, the digit that stands out, or the empty string if none clearly does. */
  marked?: string;
}

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<PdfDocument['getPage']>>;
type TextItem = Extract<Awaited<ReturnType<PdfPage['getTextContent']>>['items'][number], { str: string }>;

/** The sentence that the law prescribes for a KID's risk class. */
const STATES_CLASS = inEveryLanguage(({ riskClass }) =>
  riskClass.slice(0, 1).map((it) => `(?<![\\d/])${it}(?![\\d/])`),
);

/** Far more than a page of the smallest legible print holds. */
const RUNS_PER_PAGE = 20_000;

/** The text of each page, with its position. */
export async function readRuns(bytes: Uint8Array): Promise<Run[][]> {
  const document = await open(bytes);
  try {
    if (document.numPages > LIMITS.pdfPages) {
      const count = `This PDF has ${document.numPages} pages, and the limit is ${LIMITS.pdfPages}.`;
      throw new Refusal('over_limit', `${count} Split it into smaller files.`);
    }
    const pages: Run[][] = [];
    for (let number = 1; number <= document.numPages; number++) pages.push(await runsOfPage(document, number));
    return pages;
  } finally {
    await document.loadingTask.destroy();
  }
}

async function open(bytes: Uint8Array): Promise<PdfDocument> {
  // PDF.js relies on these two, which Node 20 lacks.
  if (!('Iterator' in globalThis)) await import('core-js/actual/iterator/index.js');
  if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
    await import('core-js/actual/array-buffer/transfer-to-fixed-length.js');
  }
  // PDF.js takes the buffer over, so it gets a copy. Pictures are never looked at, so none is decoded.
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 0 }).catch(refuse);
}

function refuse(error: unknown): never {
  if (error instanceof Error && error.name === 'PasswordException') {
    throw new Refusal('password', 'This PDF is protected by a password. Save a copy without one and upload that.');
  }
  throw new Refusal('damaged', 'This PDF is damaged and cannot be read. Download or export it again.');
}

async function runsOfPage(document: PdfDocument, number: number): Promise<Run[]> {
  const page = await document.getPage(number).catch(refuse);
  const content = await page.getTextContent().catch(refuse);
  const items = content.items.flatMap((item) => ('str' in item && item.str.trim() ? [item] : []));
  if (items.length > RUNS_PER_PAGE) {
    const count = `Page ${number} of this PDF has more than ${RUNS_PER_PAGE.toLocaleString('en')} pieces of text`;
    throw new Refusal('over_limit', `${count}, which is over the limit. Upload the data as a spreadsheet.`);
  }
  const direction = mainDirection(items);
  const runs = items
    .filter((item) => directionOf(item) === direction)
    .map((item) => upright(item, direction))
    .filter((run) => run.text !== '' && run.size > 0 && Number.isFinite(run.x + run.right + run.y + run.size));
  await markScales(runs, page, direction);
  page.cleanup();
  return runs;
}

/** Following what a page draws takes longer than reading its text, so it is done only where a scale may be needed. */
async function markScales(runs: Run[], page: PdfPage, direction: number): Promise<void> {
  const scales = findScales(runs);
  for (const { run } of scales.flat()) run.marked = '';
  if (scales.length === 0 || mentions(runs.map(({ text }) => text).join(' '), STATES_CLASS)) return;
  const [cos, sin] = turnOf(direction);
  const drawing = await page
    .getOperatorList()
    .then((operators) => drawingOf(operators, [cos, sin, sin, -cos, 0, 0]))
    .catch(() => undefined);
  // The text of a page is of use even if its graphics are damaged. PDF.js then stops early, and half a scale misleads.
  const letters = runs.reduce((sum, { text }) => sum + text.replaceAll(' ', '').length, 0);
  const whole = drawing && drawing.letters.length > 0.9 * letters ? drawing : { shapes: [], letters: [] };
  for (const scale of scales) {
    const marked = markedDigit(scale, whole);
    for (const { run } of scale) run.marked = marked;
  }
}

const turnOf = (direction: number): [cos: number, sin: number] => [
  Math.cos((direction * Math.PI) / 12),
  Math.sin((direction * Math.PI) / 12),
];

/** In steps of 15 degrees. */
const directionOf = ({ transform: [a = 1, b = 0] }: TextItem): number =>
  (Math.round((Math.atan2(b, a) * 12) / Math.PI) + 24) % 24;

/** The direction that most of the page is written in. Watermarks and notes up the margin run in another. */
function mainDirection(items: TextItem[]): number {
  const lengths = new Array<number>(24).fill(0);
  for (const item of items) lengths[directionOf(item)] = (lengths[directionOf(item)] ?? 0) + item.str.length;
  return lengths.indexOf(Math.max(...lengths));
}

function upright({ str, transform, width, fontName }: TextItem, direction: number): Run {
  const [, , c = 0, d = 0, left = 0, up = 0] = transform;
  const [cos, sin] = turnOf(direction);
  const x = left * cos + up * sin;
  const y = left * sin - up * cos;
  const size = Math.hypot(c, d);
  const text = closeUp(IS_TIDY.test(str) ? str : tidy(str));
  return { text, x, right: x + width, y, size, style: `${fontName} ${Math.round(size)}` };
}

/** PDF.js puts a space after each letter of a word that is set wide, as headings often are. */
const closeUp = (text: string): string =>
  /^\S(?: \S)+$/u.test(text) && /\p{L}.*\p{L}|\p{L}.{6}|^(?=.*[089]).{7}/u.test(text) ? text.replaceAll(' ', '') : text;

/** Nearly all text is, and need not go through the steps below. */
const IS_TIDY = /^[!-~À-ÿ’€]+(?: [!-~À-ÿ’€]+)*$/;

/** Opens ligatures, and drops control characters and the private-use glyphs of symbol fonts. */
const tidy = (text: string): string =>
  text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/\u00AD$/, '-')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Co}\uFFFD]/gu, '')
    .normalize('NFC')
    .trim();
