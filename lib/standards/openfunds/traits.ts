import type { Traits } from '../traits';

export const traits = {
  id: 'openfunds',
  dataType: 'static_data',
  readyFlag: 'static_ready',
  dataName: 'Static Data',
  recordName: 'static data',
  exportName: 'Openfunds v2.1',
  uploadName: 'Openfunds Static Data',
  isTemplate: false,
  coverageColumn: 1,
} as const satisfies Traits;
