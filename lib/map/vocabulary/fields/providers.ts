import { FIRM_NAME } from '../kinds-of-names';
import type { FieldRule } from '../types';

const FIRM = 'company legal full description';
/** Vendors file a fund under "company name" too, but a firm's name has no currency or distribution policy in it. */
const NO_SHARE_CLASS = /^(?=.*\p{L})(?!.*\b(?:Acc|Dist?|EUR|USD|GBP|CHF)\b)/u;

/** The firms behind a fund. */
export const PROVIDERS: FieldRule[] = [
  {
    to: { openfunds: 'OFST001000' },
    sure: 'fund group|provider|company, provider, group name|manco',
    likely: 'group, issuer, company, investment company, management|company group',
    allow: `group issuer provider ${FIRM}`,
    shape: NO_SHARE_CLASS,
  },
  { to: { openfunds: 'OFST001000', ept: '00015' }, sure: 'manufacturer group', allow: 'priips' },
  { to: { ept: '00015' }, likely: 'group', homeOnly: true },
  {
    to: { openfunds: 'OFST001020', emt: '00070', ept: '00010' },
    sure: 'manco, manufacturer',
    allow: `priips ucits management issuer provider umbrella ${FIRM}`,
  },
  { to: { emt: '00070', ept: '00010' }, likely: 'issuer, provider, fund company', allow: FIRM, homeOnly: true },
  {
    to: { openfunds: 'OFST001021', emt: '00074', ept: '00017' },
    sure: 'email manco|manufacturer',
    weak: 'email',
    allow: 'contact',
  },
  { to: { openfunds: 'OFST001065' }, sure: 'link manco|manufacturer|company|provider', weak: 'link' },
  { to: { openfunds: 'OFST001055' }, sure: 'address manco|manufacturer' },
  { to: { openfunds: 'OFST001060' }, sure: 'city manco|manufacturer' },
  { to: { openfunds: 'OFST001070' }, sure: 'zip manco|manufacturer' },
  { to: { openfunds: 'OFST001075' }, sure: 'phone manco|manufacturer', allow: 'number' },
  { to: { openfunds: 'OFST001100' }, sure: 'promoter', allow: FIRM },
  { to: { openfunds: 'OFST001300' }, sure: 'administrator', likely: 'administration', allow: FIRM },
  { to: { openfunds: 'OFST001400' }, sure: 'custodian', allow: `bank depositary ${FIRM}` },
  { to: { openfunds: 'OFST001440' }, sure: 'depositary', allow: `bank trustee ${FIRM}` },
  { to: { openfunds: 'OFST001430' }, sure: 'trustee', allow: FIRM },
  // A "fund manager" is as often a person as a firm, so the values must name a firm.
  { to: { openfunds: 'OFST001450' }, sure: 'investment manager', allow: FIRM },
  {
    to: { openfunds: 'OFST001450' },
    likely: 'manager, fund management',
    allow: FIRM,
    shape: FIRM_NAME,
  },
  { to: { openfunds: 'OFST001450' }, sure: 'manager branded' },
  { to: { openfunds: 'OFST001500' }, sure: 'adviser', allow: `investment ${FIRM}` },
  { to: { openfunds: 'OFST001510' }, sure: 'sub adviser|manager', allow: `investment ${FIRM}` },
  { to: { openfunds: 'OFST001520' }, sure: 'legal adviser|counsel' },
  { to: { openfunds: 'OFST001540' }, sure: 'distributor', allow: `primary ${FIRM}` },
  { to: { openfunds: 'OFST001600' }, sure: 'auditor', allow: FIRM },
  { to: { openfunds: 'OFST002000' }, sure: 'marketmaker', allow: 'primary' },
  { to: { openfunds: 'OFST002700' }, sure: 'registrar', allow: FIRM },
  { to: { openfunds: 'OFST001050', emt: '00080', ept: '00020' }, sure: 'guarantor' },
  { to: { openfunds: 'OFST010060' }, sure: 'regulator', allow: 'incorporation' },
  { to: { openfunds: 'OFST011110' }, sure: 'swap counterparty|provider' },
  { to: { openfunds: 'OFST011010' }, sure: 'lending counterparty|agent' },
];
