import type { Watched } from '../watched';

export const watched: Watched = {
  // Lifecycle, the dates of dormancy, liquidation and termination, and the investment status.
  closure: { fields: ['OFST020545', 'OFST020562', 'OFST020564', 'OFST020566', 'OFST023100'] },
  risk_class: { fields: ['OFST024000'] },
  costs: { sections: ['fees'] },
};
