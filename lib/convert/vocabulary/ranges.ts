/** What a rate can be, as a fraction. */
export interface RateRange {
  /** The sizes, without sign, that nearly all products have. They tell a column's scale. */
  usual: [number, number];
  /** A value outside these is held as implausible. */
  limits: [number, number];
}

export const RUNNING_COSTS: RateRange = { usual: [0.0003, 0.035], limits: [0, 0.1] };

/** Every other rate is a part of a whole: a weight, a coverage, a level of protection or loss. */
export const PART_OF_WHOLE: RateRange = { usual: [0.01, 1], limits: [-1, 1.5] };

/** Fields by standard and id. */
export const RATE_RANGES: (RateRange & { openfunds?: string; emt?: string; ept?: string })[] = [
  {
    // Ongoing charges and management fees.
    ...RUNNING_COSTS,
    openfunds: 'OFST452000 OFST452005 OFST452010 OFST452015 OFST452017 OFST452100 OFST452200',
    emt: '07100 07110 08030 08050',
    ept: '03060 07100 08180',
  },
  // A good year's performance fee can lift the total above the limit for running costs.
  { usual: [0.0003, 0.04], limits: [0, 0.15], openfunds: 'OFST452120' },
  // Distribution fees.
  { usual: [0.0005, 0.02], limits: [0, 0.1], openfunds: 'OFST454160 OFST454165', emt: '07120 08060' },
  // Custody and administration.
  { usual: [0.00005, 0.007], limits: [0, 0.05], openfunds: 'OFST451040 OFST451042 OFST451065' },
  {
    // Transaction, borrowing and indirect costs. Slippage can make them negative.
    usual: [0.00005, 0.02],
    limits: [-0.1, 0.1],
    emt: '07105 07130 08045 08070 09010 09020 10000 10010 10020 10030 10040 10050',
    ept: '03080 07090 08020 08040',
  },
  // Performance fees as a cost, relative to assets.
  { usual: [0.0001, 0.03], limits: [-0.1, 0.1], emt: '07140 08080', ept: '03095 07110' },
  // Performance fees as a rate, relative to the outperformance.
  { usual: [0.05, 0.3], limits: [0, 0.5], openfunds: 'OFST451030 OFST451032' },
  // The applied performance fee is what was charged on the assets, which can be negative; some give the rate instead.
  { usual: [0.0001, 0.3], limits: [-0.1, 0.5], openfunds: 'OFST451028' },
  // A KIID gives the rate, or what was charged last year.
  { usual: [0.0001, 0.3], limits: [0, 0.5], ept: '08200' },
  {
    // Entry and exit charges that the distributor or manufacturer keeps.
    usual: [0.001, 0.07],
    limits: [0, 0.1],
    openfunds: 'OFST451305 OFST451310 OFST451320 OFST451392 OFST451405 OFST451410 OFST451420',
    emt: '07050 07080 07090',
    ept: '03010 03020 03030 03040',
  },
  // The same for fields that structured products share, whose issue price can lie under their fair value.
  { usual: [0.001, 0.07], limits: [-0.1, 0.1], emt: '07020 07025', ept: '07070 07080' },
  {
    // Charges that the fund keeps against dilution.
    usual: [0.0002, 0.03],
    limits: [0, 0.1],
    openfunds: 'OFST401005 OFST451336 OFST451339 OFST451340 OFST451436 OFST451439 OFST451440',
    emt: '07040 07070 08025',
    ept: '03015',
  },
  // Reduction in yield.
  { usual: [0.001, 0.09], limits: [-0.1, 0.25], ept: '07020 07040 07060' },
  // Total cost after one year, which producers give as a rate or as an amount.
  { usual: [0.001, 0.09], limits: [-Infinity, Infinity], ept: '07010' },
  // Luxembourg's subscription tax is 0.01% or 0.05%.
  { usual: [0.0001, 0.0025], limits: [0, 0.005], openfunds: 'OFST802501' },
  // Yields.
  { usual: [0.002, 0.12], limits: [-0.1, 0.4], openfunds: 'OFST020435 OFST401150', ept: '08140' },
  // Moderate scenarios.
  { usual: [0.002, 0.2], limits: [-1, 1], ept: '02040 02050 02060' },
  // Stress and unfavourable scenarios.
  { usual: [0.003, 1], limits: [-1, 1], ept: '02010 02020 02030 02100 02110 02120' },
  // Favourable scenarios.
  { usual: [0.005, 1], limits: [-1, 5], ept: '02070 02080 02090' },
  // Yearly volatility.
  { usual: [0.002, 0.8], limits: [-0.1, 3], ept: '01020 01040 01050 01070 06020' },
  // Moments of the returns of one period.
  { usual: [0.00001, 0.01], limits: [-0.5, 0.5], ept: '02140' },
  { usual: [0.0002, 0.3], limits: [0, 3], ept: '02150 02180' },
];

/** The longest plausible holding period or duration, in years. */
export const MOST_YEARS = 50;

/** Launch and listing dates, which lie at most a little ahead. */
export const START_DATES = ['OFST010240', 'OFST020560', 'OFST062000', 'OFST062027'];

/** Dates that may lie far ahead, or be 9999-12-31 for "never". */
export const END_DATE_LABEL = /Maturity|Termination|End Date|Deregistration|Call Date|Autocall|Early Exit|Maximum Loss/;

/** Australia's RG97 costs are in percentage points, so "0.85%" is 0.85. */
export const PERCENTAGE_POINT_LABEL = /^RG97 /;

/** Plain numbers that are also written as percentages: a leverage of 200% is 2. */
export const RATIO_FIELDS = ['OFST010635'];

/** A performance fee under this is a cost as a share of the assets, not a share of the outperformance. */
export const LEAST_PERCENT_OF_GAIN = 4;
