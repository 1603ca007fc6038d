import type { Traits } from '../traits';

export const traits = {
  id: 'emt',
  dataType: 'emt_data',
  readyFlag: 'emt_ready',
  dataName: 'EMT',
  exportName: 'EMT 4.2',
  uploadName: 'FinDatEx EMT 4.2',
  isTemplate: true,
} as const satisfies Traits;
