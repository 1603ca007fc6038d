import type { Dating } from '../dating';

export const dating: Dating = {
  general: { title: 'General data', date: '00050' },
  currency: '00040',
  groups: [
    {
      title: 'Target market and distribution',
      date: '01000',
      sections: ['investor_type', 'knowledge', 'loss_capacity', 'risk_tolerance', 'objectives', 'distribution'],
      fields: ['00006'],
    },
    {
      title: 'Ex-ante costs',
      date: '07160',
      sections: ['costs_ex_ante'],
      fields: ['00007', '09010', '10000', '10010', '10020'],
    },
  ],
  rowScope: {
    kind: 'period',
    title: 'Ex-post costs',
    sections: ['costs_ex_post'],
    fields: ['09020', '10030', '10040', '10050'],
    namedBy: ['08100'],
    distinguishedBy: '08090',
  },
};
