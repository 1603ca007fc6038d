import type { Traits } from '../traits';

export const traits = {
  id: 'eet',
  dataType: 'eet_data',
  readyFlag: 'eet_ready',
  dataName: 'EET',
  recordName: 'EET',
  exportName: 'EET 1.1.3',
  uploadName: 'FinDatEx EET 1.1.3',
  isTemplate: true,
  isListedOnceUsed: true,
  coverageColumn: 4,
  whenClosed: 'it has no EET row',
  dropsClosed: true,
  firmWideSections: /^Manufacturer: /,
  suggestedDefaults: ['manufacturer_name', 'manufacturer_code_type', 'manufacturer_code'],
} as const satisfies Traits;
