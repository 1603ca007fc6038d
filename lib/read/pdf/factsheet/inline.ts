import { datesIn } from '../dates';
import { ratesIn } from '../figures';
import { isLabel, isUnfinished, type LabelledValue } from './labels';

/** Between two facts on one line: a bar or a bullet, or lesser punctuation when another label follows. */
const BETWEEN_FACTS = / [|•·] |(?<=:.{1,90})(?:[;,]| [-–/]) (?=[^:,]{2,30}:)/;
/** The colon of a time or a web address parts nothing. */
const WITH_COLON = /^([^:]{2,90}?) ?(?:(?<!\d):|:(?!\d))(?!\/\/) ?(.+)$/;
const WITH_CODE = /^((?:\p{L}+[ -])?(?:ISIN|WKN|SEDOL|CUSIP|Valor)(?:[ -]\p{L}+\.?)?) ([A-Z\d'’]{6,12})$/u;

/** The facts that are written out within a text: "Domicile: Ireland | ISIN IE0000000004". */
export function inlineFacts(text: string): LabelledValue[] {
  if (text.endsWith(':')) return [];
  return text.split(BETWEEN_FACTS).flatMap((part) => {
    const [, label, value] = WITH_COLON.exec(part) ?? WITH_CODE.exec(part) ?? [];
    return label && value && isLabel(label) ? [{ label, value }] : [];
  });
}

/** A short label with a date or a rate after it, and nothing but a space between. */
export function gluedFact(text: string): LabelledValue | undefined {
  const figure = [...datesIn(text, 'dmy'), ...ratesIn(text)].find(({ end }) => end === text.length);
  if (!figure) return undefined;
  const label = text.slice(0, figure.start).trim();
  // A small word at the end makes it a sentence, or the date one that something else is as of.
  const isPhrase = label.split(' ').length > 4 || isUnfinished(label) || / (?:\p{Ll}{1,2}|per|vom|zum)$/u.test(label);
  return isLabel(label) && !isPhrase ? { label, value: text.slice(figure.start) } : undefined;
}
