import { KID_TEXTS } from './kid-texts';
import { Paper } from './paper';

export const ISIN = 'LU9200001014';
export const OTHER_ISINS = ['LU9200001022', 'LU9200001030', 'LU9200001048'];
export const NAME = 'Marram Bay Global Equity A EUR Acc';
export const MANUFACTURER = 'Marram Bay Fund Management S.A.';

const USUAL = {
  texts: KID_TEXTS.eng,
  isin: ISIN,
  /** Those of other classes, which it mentions. */
  otherIsins: OTHER_ISINS,
  name: NAME,
  riskClass: 4,
  /** Years, and the four returns in percent, for each column. */
  horizons: [
    { years: 1, returns: [-47.1, -19.8, 5.4, 35.8] },
    { years: 5, returns: [-15, -1.4, 5.7, 10.8] },
  ],
  /** In percent. */
  costs: { entry: 3, exit: 0, ongoing: 1.45, transaction: 0.11, performance: 0 },
  /** Amounts to print instead of the right ones. */
  amounts: {} as Record<string, string>,
  minus: '-',
  layout: 'plain' as 'plain' | 'columns' | 'margin',
  /** Labels in the middle of their rows. */
  middle: false,
  scattered: false,
  /** Returns over their amounts instead of under them. */
  ratesFirst: false,
  /** A page ends before the row that opens with these words. */
  breakBefore: '',
};

export type KidOptions = Partial<typeof USUAL>;

/** Writes a fictional KID, on the given paper or a new one. */
export async function writeKid(options: KidOptions = {}, given?: Paper) {
  const kid = new Kid({ ...USUAL, ...options }, given ?? (await Paper.blank()));
  kid.write();
  return kid.paper;
}

class Kid {
  constructor(
    private readonly options: typeof USUAL,
    readonly paper: Paper,
  ) {}

  write() {
    const { texts, isin, riskClass } = this.options;
    this.paper.scattered = this.options.scattered;
    this.paper.newPage();
    this.paper.paragraph(texts.title, { size: 18, bold: true });
    this.paper.paragraph(texts.purpose);
    this.heading(texts.product);
    this.paper.paragraph(this.options.name, { size: 13 });
    this.paper.paragraph(`${MANUFACTURER}\nISIN: ${isin}\n${texts.dated}`);
    this.heading(texts.what);
    this.narratives();
    this.paper.paragraph(`${texts.term[0]}: ${this.options.otherIsins.join(', ')}`);
    this.paper.newPage();
    this.heading(texts.risks);
    this.paper.paragraph(texts.riskClass.replace('#', String(riskClass)));
    this.scenarios();
    this.heading(texts.default.replace('#', MANUFACTURER));
    this.heading(texts.costs);
    this.costs();
    this.heading(texts.howLong);
    this.paper.paragraph(texts.holding.replace('#', texts.years));
  }

  private heading(text: string) {
    this.paper.y += 6;
    this.paper.paragraph(text, { size: 11, bold: true });
  }

  private number(value: number, digits: number) {
    const format = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: true };
    const printed = Math.abs(value).toLocaleString(this.options.texts.locale, format).replace(/\s/g, '\u00A0');
    return value < 0 ? this.options.minus + printed : printed;
  }

  private rate(percent: number, digits: number) {
    return `${this.number(percent, digits)}${this.options.texts.locale === 'en-GB' ? '' : '\u00A0'}%`;
  }

  private money(amount: number) {
    return this.options.texts.locale === 'en-GB' ? `EUR ${this.number(amount, 0)}` : `${this.number(amount, 0)} EUR`;
  }

  private narratives() {
    const { texts, layout } = this.options;
    const parts = [texts.objective, texts.investor, texts.term];
    if (layout === 'columns') {
      const [left = '', ...right] = parts.map((part) => part.join(': '));
      this.paper.row([
        { x: 40, width: 245, text: left },
        { x: 305, width: 245, text: right.join('\n') },
      ]);
    } else if (layout === 'margin') {
      for (const [heading = '', text = ''] of parts) {
        this.paper.row([
          { x: 40, width: 70, text: heading, bold: true },
          { x: 160, width: 390, text },
        ]);
      }
    } else for (const part of parts) this.paper.paragraph(part.join('\n'));
  }

  private scenarios() {
    const { texts, horizons, middle, breakBefore } = this.options;
    this.paper.paragraph(
      `${texts.holding.replace('#', texts.years)}\n${texts.example.replace('#', this.money(10_000))}`,
    );
    for (const [index, scenario] of texts.scenarios.entries()) {
      if (scenario === breakBefore) this.paper.newPage();
      const figures = horizons.map(({ years, returns }, column) => {
        const percent = returns[index] ?? 0;
        const amount = Math.round(1000 * (1 + percent / 100) ** Math.max(1, years)) * 10;
        const lines = [this.money(amount), this.rate(percent, 1)];
        const text = (this.options.ratesFirst ? lines.reverse() : lines).join('\n');
        return { x: 350 + 70 * column, width: 65, text, flushRight: true };
      });
      const words = { x: 125, width: 220, text: `${texts.getBack}\n${texts.average}` };
      this.paper.row([{ x: 40, width: 65, text: scenario, bold: true }, words, ...figures], { middle });
    }
  }

  private costs() {
    const { texts, costs, amounts, middle, breakBefore } = this.options;
    const groups: Record<string, string | undefined> = {
      entry: texts.groups[0],
      ongoing: texts.groups[1],
      performance: texts.groups[2],
    };
    this.paper.paragraph(texts.composition, { bold: true });
    for (const cost of ['entry', 'exit', 'ongoing', 'transaction', 'performance'] as const) {
      const [label = '', description = ''] = texts[cost];
      if (groups[cost]) this.paper.paragraph(groups[cost], { bold: true });
      if (label === breakBefore) this.paper.newPage();
      const cells = [
        { x: 40, width: 115, text: label },
        { x: 170, width: 310, text: description.replace('#', this.rate(costs[cost], 2)) },
        { x: 490, width: 65, text: amounts[cost] ?? this.money(costs[cost] * 100), flushRight: true },
      ];
      this.paper.row(cells, { middle, padding: middle ? 4 : 0 });
    }
  }
}
