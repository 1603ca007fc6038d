import { type Comparison, linksBetween, type SharedFacts, type TemplateId } from '../shared-facts';
import openfundsIds from './openfunds-ids.json';

const VALUATIONS_A_YEAR = {
  daily: '252',
  'twice a week': '104',
  weekly: '52',
  'twice a month': '24',
  monthly: '12',
  quarterly: '4',
  'twice a year': '2',
  annually: '1',
};

/** EMT 05080 may give the holding period as a band of years. H, to maturity, fits any. */
const HOLDING_BANDS: Record<string, (years: number) => boolean> = {
  V: (years) => years < 1,
  S: (years) => years >= 1,
  M: (years) => years >= 3,
  L: (years) => years > 5,
};

/** The EMT has a maturity date where the EPT has a flag. */
const maturity: Comparison = {
  fields: [
    { standard: 'emt', id: '00065' },
    { standard: 'ept', id: '01125' },
  ],
  ifWrong: ['', 'Y'],
  // Systems that need a date write 2099-12-31 or 9999-12-31 for a product that never matures.
  applies: (date) => date < '2099',
  fault: (date, hasDate) =>
    hasDate === 'N' ? `Maturity Date: your EMT says ${date}, but your EPT says that there is none.` : undefined,
};

const FROM_OPENFUNDS = linksBetween('openfunds', 'ept', [
  ['OFST020060', '00050', 'same'], // Full Share Class Name
  ['OFST020540', '00060', 'same'], // Share Class Currency
  ['OFST001020', '00010', 'same'], // ManCo
  ['OFST001030', '00016', 'same'], // LEI Of ManCo
  ['OFST001021', '00017', 'same'], // Email Address Of ManCo
  ['OFST001050', '00020', 'same'], // Fund Guarantor
  ['OFST010800', '01130', 'same'], // Maturity Date
  ['OFST024000', '08170', 'same'], // SRRI
  ['OFST020300', '01010', 'same', { values: VALUATIONS_A_YEAR }], // Valuation Frequency
  ['OFST001000', '00015', 'related'], // Fund Group Name
  ['OFST010020', '00050', 'related', { copied: 'forward' }], // A class's name is not its fund's
  ['OFST010410', '00060', 'related', { compared: false, copied: 'forward' }], // Nor is its currency
  ['OFST451027', '03090', 'related', { values: { yes: 'Y' } }], // Has Performance Fee
  ['OFST451027', '08190', 'related', { values: { yes: 'Y' } }], // Has Performance Fee
  ['OFST452200', '03060', 'related'], // Ongoing Charges
  ['OFST452200', '08180', 'related'], // Ongoing Charges
  ['OFST451320', '03010', 'related'], // Maximum Subscription Fee In Favour Of Distributor
  ['OFST451336', '03015', 'related'], // Applied Subscription Fee In Favour Of Fund
  ['OFST451028', '03095', 'related', { volatile: true }], // Performance Fee Applied
  ['OFST451028', '08200', 'related', { volatile: true }], // Performance Fee Applied
  ['OFST451390', '03050', 'related', { values: { yes: 'Y' }, copied: 'forward' }], // Not every sliding exit cost is deferred
  ['OFST450995', '04130', 'related'], // Exit Cost Description
  ['OFST350000', '04020', 'related', { values: { 'complex instrument': 'Y', 'non-complex instrument': 'N' } }], // MiFID Securities Classification
  ['OFST010300', '04040', 'related'], // Investment Objective
  ['OFST010300', '08070', 'related'], // Investment Objective
]);

const FROM_EMT = linksBetween('emt', 'ept', [
  ['00040', '00060', 'same'], // Currency
  ['00030', '00050', 'related'], // Name
  ['00070', '00010', 'same'], // Manufacturer Name
  ['00073', '00016', 'same'], // Manufacturer LEI
  ['00074', '00017', 'related'], // Manufacturer Email
  ['00080', '00020', 'related'], // Guarantor Name
  ['00065', '01130', 'same'], // Maturity Date
  ['04010', '01090', 'same'], // Risk Tolerance PRIIPs (SRI)
  ['04020', '08170', 'same'], // Risk Tolerance UCITS (SRRI)
  ['00045', '03090', 'same'], // Performance Fee
  ['00045', '08190', 'related'], // Performance Fee
  ['05080', '01120', 'related', { bands: HOLDING_BANDS }], // Minimum Recommended Holding Period
  ['07020', '03010', 'same'], // Gross One-off Cost Maximum Entry Cost Non Acquired
  ['07040', '03015', 'same'], // One-off Cost Maximum Entry Cost Acquired
  ['07080', '03020', 'related', { compared: false }], // Typical, not at the end of the holding period
  ['07100', '03060', 'related'], // Gross Ongoing Costs
  ['07100', '08180', 'related'], // Gross Ongoing Costs
  ['07130', '03080', 'related', { volatile: true }], // Transaction Costs Ex Ante
  ['09010', '08020', 'related', { volatile: true }], // Transaction Costs Ex Ante UK
  ['07140', '03095', 'related', { volatile: true }], // Incidental Costs Ex Ante
  ['03030', '04085', 'related'], // Limited Capital Loss Level
]);

export const sharedFacts: SharedFacts = {
  links: [...FROM_OPENFUNDS, ...FROM_EMT],
  comparisons: [maturity],
  sums: [
    {
      title: 'The ongoing, transaction and incidental costs',
      sides: [
        ['07100', '07130', '07140'].map((id) => ({ standard: 'emt', id })),
        ['03060', '03080', '03095'].map((id) => ({ standard: 'ept', id })),
      ],
    },
  ],
  templateIds: openfundsIds.ids as TemplateId[],
  manufacturer: '00010',
  optionalSections: ['narratives', 'uk'],
};
