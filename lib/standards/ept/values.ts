import { NONE } from '../value-words';
import type { ValueRules } from '../values';

export const values: ValueRules = {
  listWords: [
    { fields: '03090 08190', alone: { N: NONE } },
    {
      fields: '01140',
      alone: {
        M: 'material, materially relevant',
        I: 'illiquide, illiquido',
        L: 'liquid, low, no, none, liquide, liquido',
      },
    },
    {
      fields: '00080',
      alone: { 1: 'category 1, cat 1', 2: 'category 2, cat 2', 3: 'category 3, cat 3', 4: 'category 4, cat 4' },
    },
  ],
  rates: {
    running_costs: '03060 07100 08180',
    transaction_costs: '03080 07090 08020 08040',
    performance_cost: '03095 07110',
    performance_rate_or_cost: '08200',
    entry_or_exit_charge: '03010 03020 03030 03040',
    one_off_cost: '07070 07080',
    dilution_charge: '03015',
    reduction_in_yield: '07020 07040 07060',
    total_cost: '07010',
    yield: '08140',
    moderate_scenario: '02040 02050 02060',
    adverse_scenario: '02010 02020 02030 02100 02110 02120',
    favourable_scenario: '02070 02080 02090',
    volatility: '01020 01040 01050 01070 06020',
    mean_return: '02140',
    return_deviation: '02150 02180',
  },
};
