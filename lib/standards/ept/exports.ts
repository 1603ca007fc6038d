import type { ExportConventions } from '../exports';

export const conventions: ExportConventions = { producer: { name: '00002', email: '00004' } };
