import type { Traits } from '../traits';

export const traits = {
  id: 'ept',
  dataType: 'ept_data',
  readyFlag: 'ept_ready',
  dataName: 'EPT',
  recordName: 'EPT',
  exportName: 'EPT 2.1',
  uploadName: 'FinDatEx EPT 2.1',
  isTemplate: true,
  coverageColumn: 2,
  whenClosed: 'it is left out of the EPT',
  dropsClosed: true,
  languageKey: 'reference_language',
  suggestedDefaults: ['manufacturer_name', 'manufacturer_lei'],
} as const satisfies Traits;
