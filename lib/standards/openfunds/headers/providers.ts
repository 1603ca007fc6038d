import type { FieldRule } from '../../headers';
import { FIRM_NAME } from '../../kinds-of-names';

const FIRM = 'company legal full description';
/** Vendors file a fund under "company name" too, but a firm's name has no currency or distribution policy in it. */
const NO_SHARE_CLASS = /^(?=.*\p{L})(?!.*\b(?:Acc|Dist?|EUR|USD|GBP|CHF)\b)/u;

/** The firms behind a fund. */
export const PROVIDERS: FieldRule[] = [
  {
    to: 'OFST001000',
    sure: 'fund group|provider|company, provider, group name|manco',
    likely: 'group, issuer, company, investment company, management|company group',
    allow: `group issuer provider ${FIRM}`,
    shape: NO_SHARE_CLASS,
  },
  { to: 'OFST001000', fact: 'manufacturer group', sure: 'manufacturer group', allow: 'priips' },
  {
    to: 'OFST001020',
    fact: 'manufacturer',
    sure: 'manco, manufacturer',
    allow: `priips ucits management issuer provider umbrella ${FIRM}`,
  },
  { to: 'OFST001021', fact: 'manufacturer email', sure: 'email manco|manufacturer', weak: 'email', allow: 'contact' },
  { to: 'OFST001065', sure: 'link manco|manufacturer|company|provider', weak: 'link' },
  { to: 'OFST001055', sure: 'address manco|manufacturer' },
  { to: 'OFST001060', sure: 'city manco|manufacturer' },
  { to: 'OFST001070', sure: 'zip manco|manufacturer' },
  { to: 'OFST001075', sure: 'phone manco|manufacturer', allow: 'number' },
  { to: 'OFST001100', sure: 'promoter', allow: FIRM },
  { to: 'OFST001300', sure: 'administrator', likely: 'administration', allow: FIRM },
  { to: 'OFST001400', sure: 'custodian', allow: `bank depositary ${FIRM}` },
  { to: 'OFST001440', sure: 'depositary', allow: `bank trustee ${FIRM}` },
  { to: 'OFST001430', sure: 'trustee', allow: FIRM },
  // A "fund manager" is as often a person as a firm, so the values must name a firm.
  { to: 'OFST001450', sure: 'investment manager', allow: FIRM },
  { to: 'OFST001450', likely: 'manager, fund management', allow: FIRM, shape: FIRM_NAME },
  { to: 'OFST001450', sure: 'manager branded' },
  { to: 'OFST001500', sure: 'adviser', allow: `investment ${FIRM}` },
  { to: 'OFST001510', sure: 'sub adviser|manager', allow: `investment ${FIRM}` },
  { to: 'OFST001520', sure: 'legal adviser|counsel' },
  { to: 'OFST001540', sure: 'distributor', allow: `primary ${FIRM}` },
  { to: 'OFST001600', sure: 'auditor', allow: FIRM },
  { to: 'OFST002000', sure: 'marketmaker', allow: 'primary' },
  { to: 'OFST002700', sure: 'registrar', allow: FIRM },
  { to: 'OFST001050', fact: 'guarantor', sure: 'guarantor' },
  { to: 'OFST010060', sure: 'regulator', allow: 'incorporation' },
  { to: 'OFST011110', sure: 'swap counterparty|provider' },
  { to: 'OFST011010', sure: 'lending counterparty|agent' },
];
