import type { Box, Drawing, Shape } from './drawing';
import type { Run } from './runs';
import { theOnly } from './sequences';

/** One digit of a scale: its middle, and the run that it is printed in. */
interface Step {
  digit: number;
  x: number;
  y: number;
  run: Run;
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7];
const PAPER = '#ffffff 1';
/** A page with more lone digits than this is a table of figures. */
const MOST_STEPS = 300;

/** The rows of digits from 1 to 7, evenly spaced. The one that is meant may be larger, and off the line. */
export function findScales(runs: Run[]): Step[][] {
  const steps = runs.filter(({ text }) => /^[1-7](?: [1-7])*$/.test(text)).flatMap(stepsOf);
  if (steps.length > MOST_STEPS) return [];
  steps.sort((a, b) => a.x - b.x);
  return steps.flatMap((first) => {
    if (first.digit !== 1) return [];
    const row = steps.filter(({ x, y }) => x >= first.x && Math.abs(y - first.y) < 0.7 * first.run.size);
    const scale = DIGITS.flatMap((digit) => row.find((step) => step.digit === digit) ?? []);
    const isEven = scale.every(({ x }, at) => Math.abs(x - first.x - at * pitchOf(scale)) < 0.3 * pitchOf(scale));
    return scale.length === DIGITS.length && isEven ? [scale] : [];
  });
}

function stepsOf(run: Run): Step[] {
  const digits = run.text.split(' ').map(Number);
  const width = Math.min(run.right - run.x, 0.55 * run.size);
  const pitch = (run.right - run.x - width) / Math.max(1, digits.length - 1);
  return digits.map((digit, at) => ({ digit, x: run.x + width / 2 + at * pitch, y: run.y - 0.35 * run.size, run }));
}

const pitchOf = (scale: Step[]): number => ((scale.at(-1)?.x ?? 0) - (scale[0]?.x ?? 0)) / (DIGITS.length - 1);

/** The digit that stands out by its box, its frame, its colour or its type, if these agree. Else the empty string. */
export function markedDigit(scale: Step[], { shapes, letters }: Drawing): string {
  const grounds = scale.map((step) => groundOf(step, shapes));
  const inks = inksOf(letters);
  const frames = scale.map((step) => frameOf(step, shapes, pitchOf(scale)));
  const types = scale.map(({ run }) => run.style);
  const isPlain = new Set(grounds).size === 1;
  // Where boxes darken from step to step, digits turn white only to stay legible.
  const colours = isPlain || oddOne(grounds) ? [grounds, inks] : [];
  const digit = theOnly([...new Set([...colours, frames, types].flatMap((looks) => oddOne(looks) ?? []))]);
  return digit && !isLeftUnfilled(digit, isPlain ? inks : grounds) ? String(digit) : '';
}

/** The digit that looks different when the other six look alike. */
const oddOne = (looks: string[]): number | undefined =>
  theOnly(DIGITS.filter((digit) => looks.filter((look) => look === looks[digit - 1]).length < 6));

/** A scale may be filled up to its class like a gauge, so a pale last box can mean 6 and not 7. */
function isLeftUnfilled(digit: number, colours: string[]): boolean {
  const isEnd = digit === 1 || digit === DIGITS.length;
  return isEnd && oddOne(colours) === digit && !(lightness(colours[digit - 1]) < lightness(colours[3]));
}

function lightness(paint = ''): number {
  const [colour = '', opacity = '1'] = paint.split(' ');
  const sum = [1, 3, 5].reduce((total, at) => total + Number.parseInt(colour.slice(at, at + 2), 16), 0);
  return 1 - (1 - sum / (3 * 255)) * Number(opacity);
}

/** The parts of a shape that lie round the digit. */
const partsRound = ({ x, y }: Step, { parts }: Shape): Box[] =>
  parts.filter((it) => it.left < x && x < it.right && it.top < y && y < it.bottom);

/** The colour painted last under the digit. Two parts, one inside the other, leave a hole. */
const groundOf = (step: Step, shapes: Shape[]): string =>
  shapes.findLast((shape) => shape.fill && partsRound(step, shape).length === 1)?.fill ?? PAPER;

/** The outlines round this digit alone. */
function frameOf(step: Step, shapes: Shape[], pitch: number): string {
  const outlines = shapes.flatMap((shape) => {
    const parts = partsRound(step, shape).filter(({ left, right }) => right - left < 1.6 * pitch);
    return (parts.length > 0 && shape.stroke) || (parts.length === 2 && shape.fill) || [];
  });
  return [...new Set(outlines)].sort().join();
}

/** The colours of the digits, where the page writes them one after the other, and only once. */
function inksOf(letters: Drawing['letters']): string[] {
  const opensScale = (at: number): boolean => DIGITS.every((digit) => letters[at + digit - 1]?.text === String(digit));
  const start = theOnly([...letters.keys()].filter(opensScale));
  return DIGITS.map((digit) => (start === undefined ? '' : (letters[start + digit - 1]?.colour ?? '')));
}
