import type { DocumentFields } from '../documents';

export const documents: DocumentFields = {
  // The EPT's section for the KIID has no one-off charges.
  KIID: { entryCost: 'OFST451320', exitCost: 'OFST451420' },
  factsheet: { isin: 'OFST020000' },
};
