import type { ExportConventions } from '../exports';

export const conventions: ExportConventions = { producer: { name: '00002', lei: '00003', email: '00004' } };
