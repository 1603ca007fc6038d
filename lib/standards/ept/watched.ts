import type { Watched } from '../watched';

export const watched: Watched = {
  closure: { fields: ['01130'] },
  risk_class: { fields: ['01090'] },
  target_market: { fields: ['01120'] }, // The recommended holding period
  costs: { sections: ['costs', 'structured_costs'] },
};
