import type { Dating } from '../dating';

/** A title, a Date field, the value that it dates, and that value's Has flag. */
const DATED_VALUES: [string, string, ...string[]][] = [
  ['Investment status', 'OFST023110', 'OFST023100'],
  ['SRRI', 'OFST024010', 'OFST024000'],
  ['Launch price', 'OFST062027', 'OFST062025'],
  ['Estimated net APR', 'OFST401152', 'OFST401150'],
  ['Performance fee applied', 'OFST451029', 'OFST451028'],
  ['Performance fee in prospectus', 'OFST451035', 'OFST451030', 'OFST451027'],
  ['Custodian fee', 'OFST451045', 'OFST451040'],
  ['Subscription fee for the distributor', 'OFST451306', 'OFST451305', 'OFST451319'],
  ['Subscription fee for the fund', 'OFST451337', 'OFST451336', 'OFST451335'],
  ['Redemption fee for the distributor', 'OFST451406', 'OFST451405', 'OFST451419'],
  ['Redemption fee for the fund', 'OFST451437', 'OFST451436', 'OFST451435'],
  ['Management fee', 'OFST452001', 'OFST452000'],
  ['All-in fee', 'OFST452020', 'OFST452017', 'OFST452014'],
  ['TER excluding performance fee', 'OFST452110', 'OFST452100'],
  ['TER including performance fee', 'OFST452130', 'OFST452120'],
  ['Ongoing charges', 'OFST452220', 'OFST452200', 'OFST452190'],
  ['Distribution fee', 'OFST454161', 'OFST454160', 'OFST454150'],
  ['Tripartite report', 'OFST500012', 'OFST500010'],
  ['HK exposure to virtual assets', 'OFST710121', 'OFST710120'],
  ['HK RQFII fund', 'OFST710131', 'OFST710130'],
  ['HK derivative fund', 'OFST710301', 'OFST710300'],
  ['HK use of derivatives', 'OFST710316', 'OFST710315'],
  ['HK loss-absorption products', 'OFST710361', 'OFST710360'],
  ['HK high-yield bonds', 'OFST710381', 'OFST710380'],
  ['HK insurance-linked securities', 'OFST710386', 'OFST710385'],
];

export const dating: Dating = {
  groups: DATED_VALUES.map(([title, date, ...fields]) => ({ title, date, fields })),
  rowScope: {
    kind: 'listing',
    title: 'Listings',
    fields: [
      ...['OFST020040', 'OFST060000', 'OFST060010', 'OFST060050', 'OFST060060'], // SEDOL and tickers
      ...['OFST062000', 'OFST062010', 'OFST062020', 'OFST062030', 'OFST062040', 'OFST062045', 'OFST062050'],
    ],
    namedBy: ['OFST062030', 'OFST062040'],
    distinguishedBy: 'OFST062010',
    primaryWhen: { field: 'OFST062050', equals: 'yes' },
  },
  rowCountry: { alpha2: 'OFST600000', alpha3: 'OFST600001', name: 'OFST600010' },
  fundKey: 'OFST010030',
  currency: 'OFST020540',
  ownFields: [
    ...['OFST020005', 'OFST020010', 'OFST020015', 'OFST020020', 'OFST020025', 'OFST020035', 'OFST020037'], // Codes
    ...['OFST020042', 'OFST020045', 'OFST020047', 'OFST020110', 'OFST020115', 'OFST350015', 'OFST010280'],
    ...['OFST020050', 'OFST020060', 'OFST020070', 'OFST020572'], // Names
    ...['OFST020545', 'OFST062025', 'OFST062026', 'OFST062027'], // Lifecycle and launch price
  ],
};
