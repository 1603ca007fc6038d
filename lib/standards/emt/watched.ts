import type { Watched } from '../watched';

export const watched: Watched = {
  closure: { fields: ['00065'] },
  risk_class: { sections: ['risk_tolerance'] },
  target_market: { sections: ['investor_type', 'knowledge', 'loss_capacity', 'objectives', 'distribution'] },
  costs: { sections: ['costs_ex_ante', 'costs_ex_post', 'uk_transaction_costs', 'uk_cost_detail'] },
};
