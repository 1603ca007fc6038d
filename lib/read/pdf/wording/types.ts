import type { Scenario } from '@/lib/standards/documents';

export const COSTS = ['entry', 'exit', 'ongoing', 'transaction', 'performance'] as const;
export type Cost = (typeof COSTS)[number];

/**
 * Alternatives, as regular expressions in lower case. Accents are ignored, and a space or hyphen also stands for a
 * line break or for nothing. The law's own words come first, then what issuers write instead.
 */
type Patterns = string[];

/** What fund documents say in one language. The KID's words are those of Regulations 1286/2014 and 2017/653. */
export interface Wording {
  /** ISO 639-2/T, in three letters. */
  language: string;
  /** The opening statement of a KID, and that of a UCITS KIID (Regulation 583/2010, Article 4). */
  purpose: Record<'KID' | 'KIID', Patterns>;
  /** The titles of documents, which are not the names of funds. */
  titles: Patterns;
  /** The KID's questions. `default` captures the manufacturer's name. */
  sections: Record<'product' | 'risks' | 'default' | 'costs' | 'holding', Patterns>;
  /** The KIID's headings for the objectives and for the risks. */
  kiidSections: [objectives: string, risks: string];
  /** Headings on the first page. `other` are those that end a narrative. */
  headings: Record<'product' | 'objective' | 'investor' | 'other', Patterns>;
  /** Marks a sentence in a narrative as a practical note: it names the depositary, or says where documents are. */
  notes: Patterns;
  /** The sentence on the supervisor, which captures the manufacturer's name. */
  supervised?: Patterns;
  /** Words for a party or for the product, which are no names: "the Manager". */
  parties: Patterns;
  /** The warning that the product is not in the reader's currency (Annex III), unless it is only a condition. */
  currencyWarning?: Patterns;
  /** The first row of "Costs over time". */
  totalCosts: Patterns;
  /** Words that the fact follows. For the manufacturer and the date, an earlier row goes before a later one. */
  before: Record<'name' | 'manufacturer' | 'date' | 'classCurrency' | 'currency' | 'holding' | 'investment', Patterns>;
  /** "The fund is denominated in", up to a currency that may not be that of every class. */
  denominated: Patterns;
  /** "The risk indicator assumes you keep the product for", up to the period. */
  assumedHolding: Patterns;
  shareClass: Patterns;
  /** Sentences that give the risk class, which they capture, the law's first. A loose one leaves out 1 and 7, which legends name. */
  riskClass: Patterns;
  /** The same for a KIID. */
  riskCategory: Patterns;
  scenario: Patterns;
  scenarios: Record<Scenario, Patterns>;
  /** The start of each cost's label, in a KID or a KIID. */
  costs: Record<Cost, Patterns>;
  /** A KIID's label for its ongoing costs, which some KIDs use too. */
  ongoingCharges: Patterns;
  /** The heading of the table of costs, and the headings inside it. */
  costTable: Patterns;
  costGroups: Patterns;
  /** Says that a cost is not charged. */
  noCharge: Patterns;
  /** Follows a rate that is a share of the investment, and so not one of outperformance. */
  ofInvestment: Patterns;
  perYear: Patterns;
  /** Says that a cost is for the holding period. */
  perPeriod: Patterns;
  factsheet: {
    /** Parts of labels whose value is a rate, a number, or anything else. */
    rates: Patterns;
    numbers: Patterns;
    texts: Patterns;
    /** Whole words for what a label is about, and the small words that join them: "of the share class". */
    subjects: Patterns;
    joiners: Patterns;
    /** Parts of labels whose fact is the same for every class of a fund. */
    ofFund: Patterns;
    /** Whole headers and titles that mark a table of holdings. */
    holdings: Patterns;
  };
}
