/** What a rate can be, as a fraction. */
export interface RateRange {
  /** The sizes, without sign, that nearly all products have. They tell a column's scale. */
  usual: [number, number];
  /** A value outside these is held as implausible. */
  limits: [number, number];
}

/** The kinds of rate, with the project's judgement of their sizes. No standard states these. */
export const RATE_RANGES = {
  // Ongoing charges and management fees.
  running_costs: { usual: [0.0003, 0.035], limits: [0, 0.1] },
  // A good year's performance fee can lift the total above the limit for running costs.
  costs_with_performance_fee: { usual: [0.0003, 0.04], limits: [0, 0.15] },
  distribution_fee: { usual: [0.0005, 0.02], limits: [0, 0.1] },
  // Custody and administration.
  custody_fee: { usual: [0.00005, 0.007], limits: [0, 0.05] },
  // Transaction, borrowing and indirect costs. Slippage can make them negative.
  transaction_costs: { usual: [0.00005, 0.02], limits: [-0.1, 0.1] },
  // Performance fees as a cost, relative to assets.
  performance_cost: { usual: [0.0001, 0.03], limits: [-0.1, 0.1] },
  // Performance fees as a rate, relative to the outperformance.
  performance_rate: { usual: [0.05, 0.3], limits: [0, 0.5] },
  // The applied performance fee is what was charged on the assets, which can be negative; some give the rate instead.
  applied_performance_fee: { usual: [0.0001, 0.3], limits: [-0.1, 0.5] },
  // A KIID gives the rate, or what was charged last year.
  performance_rate_or_cost: { usual: [0.0001, 0.3], limits: [0, 0.5] },
  // Entry and exit charges that the distributor or manufacturer keeps.
  entry_or_exit_charge: { usual: [0.001, 0.07], limits: [0, 0.1] },
  // The same for fields that structured products share, whose issue price can lie under their fair value.
  one_off_cost: { usual: [0.001, 0.07], limits: [-0.1, 0.1] },
  // Charges that the fund keeps against dilution.
  dilution_charge: { usual: [0.0002, 0.03], limits: [0, 0.1] },
  reduction_in_yield: { usual: [0.001, 0.09], limits: [-0.1, 0.25] },
  // Total cost after one year, which producers give as a rate or as an amount.
  total_cost: { usual: [0.001, 0.09], limits: [-Infinity, Infinity] },
  // Luxembourg's subscription tax is 0.01% or 0.05%.
  subscription_tax: { usual: [0.0001, 0.0025], limits: [0, 0.005] },
  yield: { usual: [0.002, 0.12], limits: [-0.1, 0.4] },
  moderate_scenario: { usual: [0.002, 0.2], limits: [-1, 1] },
  // Stress and unfavourable scenarios.
  adverse_scenario: { usual: [0.003, 1], limits: [-1, 1] },
  favourable_scenario: { usual: [0.005, 1], limits: [-1, 5] },
  // Yearly volatility.
  volatility: { usual: [0.002, 0.8], limits: [-0.1, 3] },
  // Moments of the returns of one period.
  mean_return: { usual: [0.00001, 0.01], limits: [-0.5, 0.5] },
  return_deviation: { usual: [0.0002, 0.3], limits: [0, 3] },
} satisfies Record<string, RateRange>;

/** The words for the values of some fields' lists. Phrases are separated by commas. */
export interface ListWords {
  fields: string;
  /** By list value, words that mean it wherever they stand in a cell: "Core equity" is Equity. */
  within?: Record<string, string>;
  /** By list value, words that mean it only as the whole cell. */
  alone?: Record<string, string>;
  /** Words which say that the field does not apply. */
  nothing?: string;
}

/** What conversion must know of a standard's fields beyond their types. Several ids are separated by spaces. */
export interface ValueRules {
  listWords: ListWords[];
  /** The fields of each kind of rate. Any other rate is a part of a whole, such as a weight. */
  rates: Partial<Record<keyof typeof RATE_RANGES, string>>;
  /** Launch and listing dates, which lie at most a little ahead. */
  startDates?: string[];
  /** Plain numbers that are also written as percentages: a leverage of 200% is 2. */
  ratios?: string[];
  /** The rate that may be given in words, as in "20% of the outperformance". */
  shareOfGain?: string;
  /** Text fields that hold an identifier which spreadsheets like to damage. */
  nationalNumbers?: Record<string, 'CUSIP' | 'WKN' | 'SEDOL'>;
  /** The fields that give the currency of amounts or the zone of times, each with those amounts or times. */
  unitFields?: Record<string, string[]>;
  /** Timestamps are local times to the minute, not UTC to the second. */
  hasLocalStamps?: boolean;
  /** Its amounts are minimums and prices, so a negative one is held. */
  hasPositiveAmounts?: boolean;
}
