import type { Headers } from '../../headers';
import { COSTS } from './costs';
import { DEALING } from './dealing';
import { FEATURES } from './features';
import { IDENTITY } from './identity';
import { PROVIDERS } from './providers';

export const headers: Headers = {
  title: 'openfunds static data',
  ids: {
    pattern: /(?<![A-Z])(OF[A-Z]{2})[ _-]?(\d{4}(?:\d\d|[A-Z]{2}))(?![A-Z\d])(?:\s*(\([a-z]{2,3}(?:-\w{2,8})?\)))?/i,
    technical: /^OFST(?:6000|9999)/,
    markers: { OFST999990: 'a non-standard column', OFST999999: 'a column to skip' },
  },
  rules: [...IDENTITY, ...PROVIDERS, ...FEATURES, ...DEALING, ...COSTS],
  facts: {
    name: 'OFST020060',
    'fund currency': 'OFST010410',
    'listing currency': 'OFST062010',
    'fund LEI': 'OFST010030',
    domicile: 'OFST010010',
    'fund launch': 'OFST010240',
    'launch price': 'OFST062025',
    'asset class': 'OFST350100',
    'distribution policy': 'OFST020400',
    replication: 'OFST010900',
    'replication in detail': 'OFST010901',
    'is passive': 'OFST010720',
    'is ETF': 'OFST010580',
    'is fund of funds': 'OFST010500',
  },
  countryFields: [
    { to: 'OFST6010XX', concepts: ['registration', 'date'] },
    { to: 'OFST6107XX', concepts: ['payment', 'agent'] },
    { to: 'OFST6030XX', concepts: ['registration'], bare: true },
    { to: 'OFST6031XX', concepts: ['sales'] },
  ],
  commonFields: [
    ['OFST020060', 'OFST010020', 'OFST010110'], // Name
    ['OFST005010'], // Umbrella
    ['OFST001000', 'OFST001020'], // Issuer or management company
    ['OFST001400', 'OFST001440'], // Custodian
    ['OFST020540', 'OFST010410', 'OFST062010'], // Currency
    ['OFST010010'], // Domicile
    ['OFST010240', 'OFST020560'], // Launch
    ['OFST062000'], // Listing date
    ['OFST062040'], // Exchange
    ['OFST452200', 'OFST452100', 'OFST452120', 'OFST452017'], // Running cost
    ['OFST020400'], // Distribution policy
    ['OFST023552'], // Distribution frequency
    ['OFST010900', 'OFST010901'], // Replication
    ['OFST023200', 'OFST023800'], // Benchmark
    ['OFST350100'], // Asset class
    ['OFST160100'], // Legal form
    ['OFST160039', 'OFST160040'], // UCITS
    ['OFST011000'], // Securities lending
    ['OFST024000'], // SRRI
    ['OFST020015'], // WKN
    ['OFST020010'], // Valor
    ['OFST020040'], // SEDOL
    ['OFST020005'], // CUSIP
    ['OFST020020', 'OFST060000'], // Bloomberg code
    ['OFST060010'], // RIC
  ],
};
