import type { ExportConventions } from '../exports';

export const conventions: ExportConventions = {
  marks: { ignore: '[IGNORE]', notApplicable: '[N/A]' },
  closure: { statusId: 'OFST020545', status: 'terminated', dateId: 'OFST020566' },
};
