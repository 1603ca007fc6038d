import { linksBetween, type SharedFacts, type TemplateId } from '../shared-facts';
import openfundsIds from './openfunds-ids.json';

export const sharedFacts: SharedFacts = {
  links: linksBetween('openfunds', 'emt', [
    ['OFST020060', '00030', 'same'], // Full Share Class Name
    ['OFST020540', '00040', 'same'], // Share Class Currency
    ['OFST001020', '00070', 'same'], // ManCo
    ['OFST001030', '00073', 'same'], // LEI Of ManCo
    ['OFST001021', '00074', 'same'], // Email Address Of ManCo
    ['OFST001050', '00080', 'same'], // Fund Guarantor
    ['OFST010800', '00065', 'same'], // Maturity Date
    ['OFST024000', '04020', 'same'], // SRRI
    ['OFST010020', '00030', 'related', { copied: 'forward' }], // A class's name is not its fund's
    ['OFST010410', '00040', 'related', { compared: false, copied: 'forward' }], // Nor is its currency
    ['OFST451027', '00045', 'related', { values: { yes: 'Y' } }], // Has Performance Fee
    ['OFST020400', '00047', 'related', { values: { accumulating: 'N', distributing: 'Y' } }], // Share Class Distribution Policy
    ['OFST452200', '07100', 'related'], // Ongoing Charges
    ['OFST452200', '08030', 'related'], // Ongoing Charges
    ['OFST452100', '08030', 'related'], // TER Excluding Performance Fee
    ['OFST452000', '07110', 'related'], // Management Fee Applied
    ['OFST452000', '08050', 'related'], // Management Fee Applied
    ['OFST454160', '07120', 'related'], // Distribution Fee
    ['OFST451320', '07020', 'related'], // Maximum Subscription Fee In Favour Of Distributor
    ['OFST451340', '07040', 'related'], // Maximum Subscription Fee In Favour Of Fund
    ['OFST451420', '07050', 'related'], // Maximum Redemption Fee In Favour Of Distributor
    ['OFST451440', '07070', 'related'], // Maximum Redemption Fee In Favour Of Fund
    ['OFST451028', '08080', 'related', { volatile: true }], // Performance Fee Applied
    ['OFST453151', '00110', 'related', { values: { yes: 'Y', no: 'N' } }], // Is Trailer Fee Clean
    ['OFST160040', '00060', 'related', { compared: false, copied: 'never' }], // Type Of EU Directive
    ['OFST351295', '00060', 'related', { compared: false, copied: 'never' }], // Is Money Market Fund
    ['OFST011210', '00060', 'related', { values: { yes: 'SF' } }], // Is Structured UCITS Fund
    ['OFST010660', '00060', 'related', { values: { yes: 'ETC' } }], // Is ETC
    ['OFST350009', '05115', 'related', { values: { yes: 'I' } }], // Is Sharia Compliant
    ['OFST010630', '00100', 'related', { compared: false, copied: 'never' }], // Is Leveraged
  ]),
  templateIds: openfundsIds.ids as TemplateId[],
  manufacturer: '00070',
  optionalSections: ['costs_ex_post', 'uk_transaction_costs'],
};
