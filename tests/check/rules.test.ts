import { describe, expect, it } from 'vitest';
import { checkRecord } from '@/lib/check/check-record';
import { RULES, type RuleId } from '@/lib/check/rules';
import type { StandardId } from '@/lib/standards/types';
import { OfflineHub } from '@/lib/wiring/offline-hub';
import { type Changes, shareClassOf, soundRecord, TODAY } from '../support/sound-records';
import { FILE_CASES, type Upload } from './file-cases';

/** A rule, the field it names, a change that breaks it, and the nearest change that does not. */
type Case = [rule: RuleId, fieldId: string, fires: Changes, quiet: Changes];

const NARRATIVES = { '00006': 'Y', '03090': 'Y', '03095': '0.001' };
const GENERATED = { '00005': '2026-12-01 08:00:00' };
const FLEXIBLE = { '01030': 'Y', '01060': 'N', '01040': '0.13' };
const coverages = (share) =>
  Object.fromEntries('30040 30080 30120 30160 30200 30240 30280 30320'.split(' ').map((id) => [id, share]));

// biome-ignore format: one case a line
const CASES: Record<StandardId, Case[]> = {
  emt: [
    ['required.missing', '07100', { '07100': null }, { '07100': null, '00007': 'N' }],
    ['required.missing', '00067', { '00060': 'SF' }, { '00060': 'SF', '00067': 'N' }],
    ['required.inferred', '03020', { '00060': 'UM' }, { '00060': 'UM', '03020': 'Y' }],
    ['required.inferred', '00065', { '05080': 'H' }, { '05080': 'H', '00065': '2031-06-30' }],
    ['section.all_off', '00006', { '00006': 'N', '00007': 'N', '00008': 'N' }, { '00006': 'N', '00007': 'N' }],
    ['section.superfluous', '08030', { '00008': 'N' }, { '00008': null }],
    ['section.superfluous', '09040', { '09040': 'N' }, { '09030': 'Y', '09040': 'N' }],
    ['date.future', '00050', { '00050': '2026-12-16' }, { '00050': TODAY }],
    ['date.future', '09090', { '09090': '2026-12-16' }, { '09090': TODAY }],
    ['date.passed', '09100', { '09100': '2026-12-14' }, { '09100': TODAY }],
    ['date.order', '00050', { '00005': '2026-11-29 08:00:00' }, { '00005': '2026-11-29 23:30:00' }],
    ['emt.review_date', '09090', { ...GENERATED, '09090': '2026-12-02' }, { ...GENERATED, '09090': '2026-12-01' }],
    ['emt.review_date', '09100', { ...GENERATED, '09100': '2026-11-30' }, { ...GENERATED, '09100': '2026-12-01' }],
    ['date.stale', '07160', { '07160': '2025-12-14' }, { '07160': '2025-12-15' }],
    ['date.stale', '07160', { '07160': '2020-01-01' }, { '07160': '2020-01-01', '00007': 'N' }],
    ['emt.period_order', '08090', { '08090': '2026-10-01' }, { '08090': '2026-09-30' }],
    ['emt.cost_parts', '07110', { '07110': '0.02' }, { '07110': '0.0145' }],
    ['emt.cost_parts', '07110', { '07120': '0.0027' }, { '07120': '0.0026' }],
    ['emt.cost_parts', '08060', { '08050': null, '08060': '0.02' }, { '08050': null, '08060': '0.01' }],
    ['emt.cost_parts', '10030', { '10030': '0.015' }, { '10030': '0.01', '10040': '0.01' }],
    ['emt.net_above_gross', '07025', { '07020': '0.01', '07025': '0.02' }, { '07020': '0.02', '07025': '0.02' }],
    ['emt.exit_cost', '07080', { '07050': '0.01', '07080': '0.015' }, { '07050': '0.01', '07070': '0.005', '07080': '0.015' }],
    ['emt.price_or_notional', '07155', { '07150': '100', '07155': '1000' }, { '07155': '1000' }],
    ['emt.risk_indicator', '04010', { '04010': null }, { '04010': null, '04030': 'M' }],
    ['emt.hierarchy', '02030', { '02020': 'Neutral', '02030': 'N' }, { '02040': 'N', '03050': 'N' }],
    ['emt.hierarchy', '01030', { '01030': 'N' }, { '01030': 'N', '00090': '04' }],
    ['emt.retail_channel', '06010', { '01010': 'N' }, { '01010': 'N', '06010': 'P', '06020': 'P', '06030': 'N', '06040': 'P' }],
  ],
  eet: [
    ['required.missing', '20050', { '20040': '0' }, { '20040': '0', '20050': '6' }],
    ['eet.coverage', '30040', { '30040': '0.9', '30050': '0.8' }, { '30040': '0.8', '30050': '0.8' }],
    ['eet.coverage_scale', '30040', coverages('0.009'), { ...coverages('0.009'), '30040': '0.9' }],
    ['eet.languages', '20120', { '20110': 'EN;DE', '20120': 'tern.example/en' }, { '20110': 'EN;DE', '20120': 'tern.example/en;Not Available', '20130': '2026-01-05;' }],
    ['eet.german_market', '60440', { '60440': 'P' }, { '60440': 'P', '80020': '0.1' }],
    ['eet.parts', '20440', { '20420': '0.2', '20440': '0.15', '20470': '0.1' }, { '20420': '0.2', '20440': '0.01', '20470': '0.01' }],
    ['eet.parts', '20530', { '20510': '0.5', '20530': '0.2', '20560': '0.2' }, { '20510': '0.41', '20530': '0.2', '20560': '0.2' }],
    ['eet.parts', '20490', { '20040': '8', '20490': '0.9', '20500': '0' }, { '20040': '9', '20490': '0.9', '20500': '0' }],
    ['eet.parts', '30020', { '30020': '900', '30060': '400', '30140': '1000' }, { '30020': '900', '30060': '400', '30140': '1301' }],
    ['eet.share', '20490', { '20490': '1.2' }, { '20490': '1', '31050': '-0.02' }],
    ['eet.dated_later', '30010', { '00050': '2026-12-01 08:00:00', '30010': '2026-12-10' }, { '00050': '2026-12-01 08:00:00', '30010': '2026-11-30' }],
    ['eet.unknown_code', '20060', { '20060': 'K;W' }, { '20060': 'K;N' }],
  ],
  ept: [
    ['section.optional_off', '00006', { '00006': 'N', '00007': 'N' }, { '00006': 'N', '00007': 'Y' }],
    ['required.missing', '02020', { '01120': '10' }, { '01120': '9.5' }],
    ['required.inferred', '04090(eng)', NARRATIVES, { ...NARRATIVES, '04090(eng)': '10% of gains', '04089': 'N' }],
    ['ept.sri_too_low', '01090', { '01110': '4' }, { '01110': '3' }],
    ['ept.sri_raised', '01090', { '01090': '5' }, { '01090': '5', '01095': 'Y' }],
    ['ept.mrm', '01100', { '01020': '0.1199' }, { '01020': '0.12' }],
    ['ept.mrm', '01100', { '01020': '0.2' }, { '01020': '0.1999' }],
    ['ept.mrm', '01100', { '01020': '0.08' }, { '01020': '0.08', '01010': '12' }],
    ['ept.mrm', '01100', { '00080': '1' }, { '00080': '1', '01100': '7' }],
    ['ept.mrm', '01100', { '01010': '12' }, { '01010': '12', '02130': '1250' }],
    ['ept.flexible_vev', '01020', { ...FLEXIBLE, '01050': '0.17' }, { ...FLEXIBLE, '01050': '0.15' }],
    ['ept.credit_risk', '01110', { '01110': '2' }, { '01110': '2', '01080': 'Y' }],
    ['ept.scenario_order', '02100', { '02100': '-0.19' }, { '02100': '-0.2' }],
    ['ept.scenario_order', '02060', { '02060': '0.15' }, { '02060': '0.15', '00110': 'Y' }],
    ['ept.loss_beyond_total', '02100', { '02100': '-1.01' }, { '02100': '-1' }],
    ['ept.invested_amount', '02220', { '02220': '10500' }, { '02220': '1000000' }],
    ['flag.denied', '03095', { '03095': '0.004' }, { '03095': '0' }],
    ['date.passed', '01130', { '01125': 'Y', '01130': '2026-01-31' }, { '01125': 'Y', '01130': '2031-01-31' }],
  ],
  openfunds: [
    ['required.missing', 'OFST010020', { OFST020060: null }, { OFST020060: null, OFST010110: 'Global Equity' }],
    ['required.missing', 'OFST010010', { OFST010010: null }, { OFST010010: null, OFST010011: 'LUX' }],
    ['required.missing', 'OFST020540', { OFST020540: null }, { OFST020540: null, OFST010410: 'EUR' }],
    ['required.missing', 'OFST001000', { OFST001000: null }, { OFST001020: null }],
    ['flag.denied', 'OFST452200', { OFST452190: 'no' }, { OFST452190: 'yes' }],
    ['flag.denied', 'OFST005010', { OFST005000: 'no', OFST005010: 'Tern SICAV' }, { OFST005000: 'no' }],
    ['flag.denied', 'OFST452220', { OFST452190: 'no', OFST452220: '2026-06-30' }, { OFST452220: '2026-06-30' }],
    ['static.unlisted', 'OFST160100', { OFST160100: 'Variable Capital Company' }, { OFST160100: 'Trust' }],
    ['static.unlisted', 'OFST6030UK', { OFST6030UK: 'yes' }, { OFST6030GB: 'yes' }],
    ['static.fee_order', 'OFST452000', { OFST452010: '0.01' }, { OFST452010: '0.012' }],
    ['static.domicile', 'OFST010011', { OFST010011: 'IRL' }, { OFST010011: 'LUX' }],
    ['date.order', 'OFST010240', { OFST010240: '2015-03-03' }, { OFST010240: '2015-03-02' }],
    ['date.stale', 'OFST452220', { OFST452220: '2024-12-31' }, { OFST452220: '2025-12-31' }],
  ],
};

/** These need a second record or a PDF: see across-standards.test.ts, and the tests of the converter and the services. */
const TESTED_APART = [
  'copy.behind',
  'standards.sum',
  'standards.disagree',
  'document.disagrees',
  'document.isin_from_name',
  'document.scenario',
  'document.as_printed',
  'held.document',
  'text.encoding_set',
];

describe.each(Object.entries(CASES) as [StandardId, Case[]][])('%s', (standard, cases) => {
  const check = (changes: Changes) => checkRecord(shareClassOf(soundRecord(standard, changes)), standard, TODAY);

  it('finds nothing in a sound record', () => {
    expect(check({})).toMatchObject({ findings: [], ready: true, blockers: [] });
  });

  it.each(cases)('%s fires on %s for %j', (rule, fieldId, fires) => {
    const { findings, blockers } = check(fires);
    expect(findings).toContainEqual(
      expect.objectContaining({ rule, fieldId, standard, severity: RULES[rule].severity }),
    );
    expect(blockers.includes(fieldId)).toBe(RULES[rule].severity === 'error');
  });

  it.each(cases.map(([rule, , , quiet]) => [rule, quiet] as const))('%s is quiet for %j', (rule, quiet) => {
    expect(check(quiet).findings.filter((found) => found.rule === rule)).toEqual([]);
  });
});

describe.each(FILE_CASES)('%s', (rule, fires, quiet) => {
  async function rulesAfter(files: Upload[]) {
    const hub = new OfflineHub();
    const outcomes = [];
    for (const file of files) outcomes.push(await hub.import(Buffer.from(file)));
    return outcomes.flatMap(({ audit }) => audit.groups.map((group) => group.rule));
  }

  it('fires for a faulty upload', async () => expect(await rulesAfter(fires)).toContain(rule));
  it('is quiet for a sound one', async () => expect(await rulesAfter(quiet)).not.toContain(rule));
});

it('has a test for every rule', () => {
  const inTables = [...Object.values(CASES).flat(), ...FILE_CASES].map(([rule]) => rule);
  expect(new Set([...inTables, ...TESTED_APART])).toEqual(new Set(Object.keys(RULES)));
});
