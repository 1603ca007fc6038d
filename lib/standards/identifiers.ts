const ISIN_SHAPE = /^[A-Z]{2}[A-Z0-9]{9}\d$/;
const ISIN_IN_TEXT = /(?<![A-Z\d])[A-Z]{2}[A-Z\d]{9}\d(?![A-Z\d])/g;
const LEI_SHAPE = /^[A-Z0-9]{18}\d{2}$/;

/** Letters become 10 to 35, as both check-digit schemes require. */
const digitsOf = (identifier: string): string => identifier.replace(/[A-Z]/g, (c) => String(c.charCodeAt(0) - 55));

/** The text as an ISIN would be written, if it has that shape. The check digit may still be wrong. */
export function isinShaped(text: string): string | undefined {
  if (text.length < 12 || text.length > 24) return undefined;
  if (ISIN_SHAPE.test(text)) return text;
  const tidy = text.toUpperCase().replace(/^\s*ISIN\b:?|[\s\u200B\uFEFF'"-]/g, '');
  return ISIN_SHAPE.test(tidy) && /\d.*\d/.test(tidy) ? tidy : undefined;
}

/** ISO 6166: shape and Luhn check digit. */
export function isIsin(text: string): boolean {
  if (!ISIN_SHAPE.test(text)) return false;
  const digits = digitsOf(text);
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const digit = Number(digits[digits.length - 1 - place]) * (place % 2 === 1 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

/** The valid ISINs that a text has in one piece. */
export const wholeIsinsIn = (text: string): string[] => (text.match(ISIN_IN_TEXT) ?? []).filter(isIsin);

/** ISO 17442: shape and MOD 97-10 check digits. */
export const isLei = (text: string): boolean => LEI_SHAPE.test(text) && BigInt(digitsOf(text)) % 97n === 1n;
