import type { Evidence } from '../facts';
import { amountsIn } from '../figures';
import { periodsIn } from '../periods';
import type { Passage } from '../prose';
import type { KeyDocument } from './document';

/** What the rest of a KID says, to check its tables against. */
export interface Terms {
  /** The recommended holding period, and the other end of one that is a range. */
  years?: number;
  upTo?: number;
  investment?: number;
  /** The entry cost, as a fraction. */
  entry?: number;
}

export interface Investment extends Evidence {
  currencies: string[];
}

/** A KID gives the period three times, and table headers can look like a fourth: the most repeated wins. */
export function holdingPeriod({ prose, wording, sections }: KeyDocument): (Evidence & Terms) | undefined {
  const within = (reach: number, labels: Passage[]): (Evidence & Terms)[] =>
    prose.valuesAfter(labels, 120, (printed) => {
      const text = printed.replace(/^ ?\([^\d)]{1,12}\)/, (aside) => ' '.repeat(aside.length));
      const [period] = periodsIn(text, wording);
      if (!period || period.start > reach || /[\d.)]/.test(text.slice(0, period.start))) return undefined;
      const fault = period.upTo ? 'The document gives a range.' : undefined;
      return { ...period, value: String(Number(period.years.toFixed(4))), fault };
    });
  const found = [
    ...within(36, prose.find(wording.before.holding)),
    ...within(70, prose.find(wording.assumedHolding, sections.risks)),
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
export function exampleInvestment({ prose, wording, head, sections }: KeyDocument): Investment | undefined {
  const labels = prose.find(wording.before.investment, { ...prose.all, start: sections.risks?.start ?? head.end });
  const [labelled] = prose.valuesAfter(labels, 50, (text) => {
    const [amount] = amountsIn(text);
    const follows = amount && /^[\s:*(]*(?:\p{L}{1,4}\s+)?$/u.test(text.slice(0, amount.start));
    return follows && /000$/.test(`${amount.value}`) ? { ...amount, value: String(amount.value) } : undefined;
  });
  if (labelled || !sections.costs) return labelled;
  // The assumptions above the costs repeat the sum, and it is the first round one there.
  const { start, end } = sections.costs;
  const sum = amountsIn(prose.after({ end: start }, end - start)).find(({ value }) => /^10{4,6}$/.test(`${value}`));
  return sum && { ...sum, ...prose.quote({ start: start + sum.start, end: start + sum.end }, String(sum.value)) };
}
