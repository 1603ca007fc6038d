import type { ValueRules } from '../../values';
import { FUND_WORDS } from './fund-words';
import { SHARE_CLASS_WORDS } from './share-class-words';

export const values: ValueRules = {
  listWords: [...SHARE_CLASS_WORDS, ...FUND_WORDS],
  rates: {
    running_costs: 'OFST452000 OFST452005 OFST452010 OFST452015 OFST452017 OFST452100 OFST452200',
    costs_with_performance_fee: 'OFST452120',
    distribution_fee: 'OFST454160 OFST454165',
    custody_fee: 'OFST451040 OFST451042 OFST451065',
    performance_rate: 'OFST451030 OFST451032',
    applied_performance_fee: 'OFST451028',
    entry_or_exit_charge: 'OFST451305 OFST451310 OFST451320 OFST451392 OFST451405 OFST451410 OFST451420',
    dilution_charge: 'OFST401005 OFST451336 OFST451339 OFST451340 OFST451436 OFST451439 OFST451440',
    subscription_tax: 'OFST802501',
    yield: 'OFST020435 OFST401150',
  },
  startDates: ['OFST010240', 'OFST020560', 'OFST062000', 'OFST062027'],
  ratios: ['OFST010635'],
  shareOfGain: 'OFST451030',
  nationalNumbers: { OFST020005: 'CUSIP', OFST020015: 'WKN', OFST020040: 'SEDOL' },
  unitFields: {
    OFST062026: ['OFST062025'],
    OFST400240: ['OFST400230', 'OFST400260'],
    OFST420240: ['OFST420230', 'OFST420235', 'OFST420260', 'OFST420265'],
    OFST430310: ['OFST430300'],
    OFST010252: ['OFST010250', 'OFST020320'],
    OFST410092: ['OFST410100', 'OFST430100', 'OFST420100', 'OFST440100', 'OFST405600', 'OFST425600', 'OFST410650'],
  },
  hasLocalStamps: true,
  hasPositiveAmounts: true,
};
