import type { Traits } from '../traits';

export const traits = {
  id: 'ept',
  dataType: 'ept_data',
  readyFlag: 'ept_ready',
  dataName: 'EPT',
  exportName: 'EPT 2.1',
  uploadName: 'FinDatEx EPT 2.1',
  isTemplate: true,
} as const satisfies Traits;
