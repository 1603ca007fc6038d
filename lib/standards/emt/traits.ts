import type { Traits } from '../traits';

export const traits = {
  id: 'emt',
  dataType: 'emt_data',
  readyFlag: 'emt_ready',
  dataName: 'EMT',
  recordName: 'EMT',
  exportName: 'EMT 4.2',
  uploadName: 'FinDatEx EMT 4.2',
  isTemplate: true,
  coverageColumn: 3,
  whenClosed: 'its EMT row keeps only the ex-post costs',
  firmWideSections: /^Target market: (?!date|risk)/,
  suggestedDefaults: ['manufacturer_name', 'manufacturer_lei'],
} as const satisfies Traits;
