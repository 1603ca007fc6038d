import { type Line, type Phrase, textOf } from '../layout';

/** The row of boxes from 1 to 7, if the line has it. */
function scaleIn({ phrases }: Line): Phrase[] {
  const from = phrases.findIndex(({ text }) => /^1(?: [2-7])*$/.test(text));
  const ends = phrases.map((_, index) => phrases.slice(from, index + 1));
  return (from >= 0 && ends.find((part) => textOf(part) === '1 2 3 4 5 6 7')) || [];
}

const isStep = ({ marked, text }: Phrase): boolean => marked !== undefined && /^[1-7 ]+$/.test(text);

/** The scale often stands beside the sentence that gives the class, and its digits must not be read as part of that. */
export function withoutScale(line: Line): Line[] {
  const scale = scaleIn(line);
  const phrases = line.phrases.filter((phrase) => !scale.includes(phrase) && !isStep(phrase));
  return phrases.length > 0 ? [{ ...line, phrases }] : [];
}
