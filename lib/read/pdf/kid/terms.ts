import type { Evidence } from '../facts';
import { amountsIn } from '../figures';
import { periodsIn } from '../periods';
import type { Passage } from '../prose';
import { type KeyDocument, quoting, section, textAfter } from './document';

/** What the rest of a KID says, to check its tables against. */
export interface Terms {
  /** The recommended holding period, and the other end of one that is a range. */
  years?: number;
  upTo?: number;
  investment?: number;
  /** The entry cost, as a fraction. */
  entry?: number;
}

interface HoldingPeriod extends Evidence {
  years: number;
  upTo?: number;
}

export interface Investment extends Evidence {
  currencies: string[];
}

/** A KID gives the period three times, and table headers can look like a fourth: the most repeated wins. */
export function holdingPeriod(document: KeyDocument): HoldingPeriod | undefined {
  const { prose, wording } = document;
  const read = (words: Passage, reach: number): HoldingPeriod[] => {
    const after = textAfter(document, words, 120).replace(/^ ?\([^\d)]{1,12}\)/, (aside) => ' '.repeat(aside.length));
    const [duration] = periodsIn(after, wording);
    if (!duration || duration.start > reach || /[\d.)]/.test(after.slice(0, duration.start))) return [];
    const { years, upTo, end } = duration;
    const evidence = quoting(document, { start: words.start, end: words.end + end }, String(Number(years.toFixed(4))));
    return [{ ...evidence, years, upTo, ...(upTo && { fault: 'The document gives a range.' }) }];
  };
  const found = [
    ...prose.find(wording.before.holding).flatMap((words) => read(words, 36)),
    ...prose.find(wording.assumedHolding, section(document, 'risks')).flatMap((words) => read(words, 70)),
  ];
  const votes = ({ value }: Evidence): number => {
    const alike = found.filter((other) => other.value === value);
    // In a tie, the period that follows its label directly.
    return alike.length + (alike.some(({ quote }) => /^[^:]*: ?\d/.test(quote)) ? 0.5 : 0);
  };
  const [best, ...others] = found.toSorted((a, b) => votes(b) - votes(a));
  return best && !others.some((other) => other.value !== best.value && votes(other) === votes(best)) ? best : undefined;
}

/** The sum that the scenarios and costs are worked out for. It is a multiple of 1,000 (Annex VI, point 91). */
export function exampleInvestment(document: KeyDocument): Investment | undefined {
  const { prose, wording } = document;
  const within = { start: section(document, 'risks')?.start ?? document.head.end, end: prose.all.end };
  const isRound = (value: number): boolean => value >= 1000 && value % 1000 === 0;
  for (const label of prose.find(wording.before.investment, within)) {
    const after = textAfter(document, label, 50);
    const [amount] = amountsIn(after);
    if (!amount || !isRound(amount.value) || !/^[\s:*(]*(?:\p{L}{1,4}\s+)?$/u.test(after.slice(0, amount.start)))
      continue;
    const evidence = quoting(document, { start: label.start, end: label.end + amount.end }, String(amount.value));
    return { ...evidence, currencies: amount.currencies };
  }
  return assumedInvestment(document);
}

/** The assumptions above the costs repeat the sum, and it is the first round one there. */
function assumedInvestment(document: KeyDocument): Investment | undefined {
  const costs = section(document, 'costs');
  if (!costs) return undefined;
  const amounts = amountsIn(textAfter(document, { start: 0, end: costs.start }, costs.end - costs.start));
  const amount = amounts.find(({ value }) => /^10{4,6}$/.test(String(value)));
  if (!amount) return undefined;
  const passage = { start: costs.start + amount.start, end: costs.start + amount.end };
  return { ...quoting(document, passage, String(amount.value)), currencies: amount.currencies };
}
