import type { Dating } from '../dating';

const hasKidDate = { field: '00070', present: true };

export const dating: Dating = {
  general: { title: 'EU KID', date: '00070' },
  currency: '00060',
  groups: [
    { title: 'UK KID', date: '08050', sections: ['uk_priips'] },
    { title: 'UCITS KIID', date: '08150', sections: ['uk_ucits'] },
  ],
  markets: [
    {
      id: 'UK',
      rowsWhen: { all: [{ field: '00001', equals: 'V21UK' }, { not: hasKidDate }] },
      sections: ['uk', 'uk_priips', 'uk_ucits'],
    },
    { id: 'EU', rowsWhen: { any: [{ field: '00001', present: true }, hasKidDate] }, isMain: true },
  ],
};
