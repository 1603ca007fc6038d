/** The documents whose fixed structure says what each fact is. The United Kingdom's KID defines some facts differently. */
export type DocumentForm = 'KID' | 'UK KID' | 'KIID' | 'factsheet';

export const SCENARIOS = ['stress', 'unfavourable', 'moderate', 'favourable'] as const;
export type Scenario = (typeof SCENARIOS)[number];

/** When the investor exits: after one year, half the recommended holding period, or all of it. */
export type Horizon = 'oneYear' | 'half' | 'full';

/** What a document can state, by its name in the trade. */
export type FactName =
  | 'isin'
  | 'productName'
  | 'manufacturer'
  | 'language'
  | 'currency'
  | 'date'
  | 'riskClass'
  | 'holdingPeriod'
  | 'exampleInvestment'
  | `${Scenario}.${Horizon}`
  | 'entryCost'
  | 'exitCost'
  | 'exitCostAfterOneYear'
  | 'ongoingCosts'
  | 'transactionCosts'
  | 'hasPerformanceFee'
  | 'performanceFee'
  | 'targetInvestor'
  | 'objective';

/** The id of the field that each fact of a document fills. A fact has a field in one standard at most. */
export type DocumentFields = Partial<Record<DocumentForm, Partial<Record<FactName, string>>>>;
