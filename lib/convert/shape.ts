const LONGEST = 40;
const MOST_LETTERS = 6;

/** Tells apart what matters in a run of digits: a day over 12, a year that software invents, leading zeros. */
function runClass(value: number, length: number, zeros: number, isFirst: boolean): number {
  if (length <= 2) return length * 4 + (value === 0 ? 0 : value <= 12 ? 1 : 2);
  if (length === 4 && value >= 1800 && value < 2200)
    return value < 1920 ? 12 : value === 1970 ? 13 : value < 2030 ? 14 : 15;
  return 16 + Math.min(length, isFirst ? 12 : 4) * 4 + Math.min(zeros, 3);
}

/**
 * A number that two texts share when they have the same layout of digits and signs, and about the same size.
 * Undefined for words and identifiers, which say nothing about scale, decimal mark or date order.
 */
export function shapeOf(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
  let shape = 0;
  let letters = 0;
  let runs = 0;
  let previous = -1;
  for (let at = 0; at < text.length; ) {
    let code = text.charCodeAt(at);
    if (code < 48 || code > 57) {
      const isLetter = (code | 32) >= 97 && (code | 32) <= 122;
      if (isLetter && ++letters > MOST_LETTERS) return undefined;
      shape = (Math.imul(shape, 31) + (isLetter ? 97 : code)) | 0;
      at++;
      continue;
    }
    if (runs === 0 && letters > 0 && letters === at && at < 3) return undefined;
    const start = at;
    let value = 0;
    let zeros = 0;
    for (; code >= 48 && code <= 57; code = text.charCodeAt(++at)) {
      value = value * 10 + code - 48;
      if (value === 0) zeros++;
    }
    // In 05/05/2020 the order does not matter, so it must not stand in for 05/06/2020.
    const repeats = runs === 1 && value === previous ? 128 : 0;
    shape = (Math.imul(shape, 257) + (runs > 2 ? 1 : runClass(value, at - start, zeros, runs === 0) + repeats)) | 0;
    previous = value;
    runs++;
  }
  return runs === 0 ? undefined : shape;
}
