import type { NoFieldRule } from '../types';

/** Consulted when no field's pattern fits a header well. The first that matches gives the reason. */
export const NO_FIELD: NoFieldRule[] = [
  { what: 'a fact about the indicative NAV', patterns: 'inav' },
  { what: 'a fact about the index', patterns: 'index|benchmark|underlying isin|code|provider|return' },
  { what: "a fund's size or turnover", patterns: 'assets, outstanding, volume' },
  { what: 'a price or NAV', patterns: 'nav, price, fx' },
  { what: 'a yield or a payment', patterns: 'yield, dividend|distribution amount|date|payment, payment date' },
  { what: 'a return', patterns: 'return, change, performance year|month|day|annual|launch' },
  { what: 'a risk class on a scale of its own', patterns: 'risk ownscale|vendor' },
  { what: 'a rating', patterns: 'rating' },
  { what: 'a portfolio statistic', patterns: 'statistic, volatility, duration, weight' },
  { what: 'an SFDR classification, which belongs in the EET', patterns: 'sfdr' },
  { what: "an exchange's own symbol", patterns: 'ticker, trading code' },
  { what: "a vendor's or firm's own code or category", patterns: 'vendor, localcode' },
  { what: 'what the fund invests in', patterns: 'region, sector' },
  { what: 'a comment or a document', patterns: 'comment, document, contact' },
  { what: "a comparison, or another party's figure", patterns: 'another' },
  { what: 'a charge for part of a year', patterns: 'fee|ter partyear' },
  { what: 'a commission, without saying on what', patterns: 'salespay' },
  { what: 'people, not a firm', patterns: 'person' },
  { what: 'a category of funds, not their provider', patterns: 'grouping' },
  { what: 'savings plan terms', patterns: 'savingsplan' },
];
