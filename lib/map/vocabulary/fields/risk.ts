import type { FieldRule } from '../types';

const SCALE = 'risk indicator class category rating number tolerance low high one 7 targetmarket';
const RETURN = 'scenario return performance after annual average priips kid net';

/** A scenario's three EPT fields: after one year, half of the recommended holding period, and all of it. */
const scenario = (name: string, oneYear: string, half: string, whole: string): FieldRule[] => [
  { to: { ept: oneYear }, sure: `${name} one year`, allow: RETURN },
  { to: { ept: half }, sure: `${name} half`, allow: `recommended holding period ${RETURN}` },
  {
    to: { ept: whole },
    sure: `${name} holding period`,
    likely: `${name} scenario`,
    allow: `recommended end ${RETURN}`,
  },
];

/** Risk indicators, performance scenarios and the rest of a KID. */
export const RISK: FieldRule[] = [
  {
    to: { openfunds: 'OFST024000', emt: '04020', ept: '08170' },
    sure: 'srri, risk ucits|kiid',
    allow: `ucits kiid synthetic ${SCALE}`,
    dated: { openfunds: 'OFST024010' },
  },
  // Since 2023 a bare "risk class" from 1 to 7 is nearly always the KID's, but the header doesn't say so.
  {
    to: { emt: '04010', ept: '01090' },
    sure: 'sri, risk priips|kid',
    likely: 'risk indicator|class|category|value',
    // A "risk rating" is as often a vendor's, on a scale of its own.
    weak: 'risk',
    allow: `priips kid ${SCALE}`,
  },
  { to: { emt: '04010', ept: '01090' }, weak: 'risk', allow: 'one 7', shape: /^[1-7](?: ?\/ ?7)?$/ },
  { to: { ept: '01100' }, sure: 'mrm', likely: 'market risk', allow: `market ${SCALE}` },
  { to: { ept: '01110' }, sure: 'crm', likely: 'credit risk class|indicator', allow: `credit ${SCALE}` },
  { to: { ept: '01080' }, likely: 'credit risk' },
  { to: { ept: '01020' }, sure: 'vev', allow: 'reference priips' },
  { to: { ept: '01140' }, sure: 'liquidity risk' },
  { to: { ept: '00080' }, sure: 'priips category' },
  ...scenario('stress', '02100', '02110', '02120'),
  ...scenario('unfavourable', '02010', '02020', '02030'),
  ...scenario('moderate', '02040', '02050', '02060'),
  ...scenario('favourable', '02070', '02080', '02090'),
  { to: { ept: '00070' }, sure: 'kid|priips date', allow: 'publication priips document' },
  { to: { ept: '00075' }, sure: 'kid|priips link', likely: 'kid', allow: 'priips document' },
  { to: { ept: '08150' }, sure: 'kiid date', allow: 'publication ucits' },
  { to: { ept: '08160' }, sure: 'kiid link', likely: 'kiid', allow: 'ucits' },
  { to: { ept: '00120' }, sure: 'language kid|reference|document', likely: 'language' },
  { to: { ept: '02190' }, sure: 'past performance link' },
  { to: { ept: '02200' }, sure: 'scenario link', allow: 'previous performance past calculation' },
  { to: { ept: '02210' }, sure: 'past performance year', allow: 'number' },
  { to: { ept: '02220' }, likely: 'example|reference|assumed investment', allow: 'amount' },
  { to: { ept: '04020' }, sure: 'comprehension alert' },
  {
    to: { ept: '04030' },
    sure: 'intended investor',
    likely: 'targetmarket',
    allow: 'retail description targetmarket',
    shape: /^(?:\S+\s+){5}/,
  },
  { to: { ept: '04050' }, sure: 'risk description', shape: /^(?:\S+\s+){4}/ },
  { to: { ept: '04080' }, sure: 'capital guarantee' },
  { to: { ept: '04081' }, sure: 'guarantee value|percent', allow: 'capital' },
  { to: { ept: '04085' }, sure: 'max loss', allow: 'possible' },
];
