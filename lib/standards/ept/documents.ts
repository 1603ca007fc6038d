import type { DocumentFields } from '../documents';

const IDENTITY = { isin: '00030', productName: '00050', manufacturer: '00010', language: '00120', currency: '00060' };

const EVERY_KID = {
  ...IDENTITY,
  riskClass: '01090',
  holdingPeriod: '01120',
  entryCost: '03010',
  exitCost: '03020',
  exitCostAfterOneYear: '03030',
  ongoingCosts: '03060',
  hasPerformanceFee: '03090',
  performanceFee: '03095',
  targetInvestor: '04030',
};

export const documents: DocumentFields = {
  KID: {
    ...EVERY_KID,
    date: '00070',
    exampleInvestment: '02220',
    'unfavourable.oneYear': '02010',
    'unfavourable.half': '02020',
    'unfavourable.full': '02030',
    'moderate.oneYear': '02040',
    'moderate.half': '02050',
    'moderate.full': '02060',
    'favourable.oneYear': '02070',
    'favourable.half': '02080',
    'favourable.full': '02090',
    'stress.oneYear': '02100',
    'stress.half': '02110',
    'stress.full': '02120',
    transactionCosts: '03080',
    objective: '04040',
  },
  'UK KID': { ...EVERY_KID, date: '08050', transactionCosts: '08020', objective: '08070' },
  KIID: { ...IDENTITY, date: '08150', riskClass: '08170', ongoingCosts: '08180', hasPerformanceFee: '08190' },
};
