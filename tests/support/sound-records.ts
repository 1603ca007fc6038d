import { emptyRecord, type FundRecord, type ShareClass } from '@/lib/record/types';
import type { Values } from '@/lib/standards/conditions';
import type { StandardId } from '@/lib/standards/types';

export const ISIN = 'LU9100000017';
export const TODAY = '2026-12-15';

/** Values to set; null removes one. */
export type Changes = Record<string, string | null>;

const pairs = (text: string): Values =>
  Object.fromEntries(
    text
      .trim()
      .split(/\s+/)
      .map((pair) => pair.split('=')),
  );

const NAME = 'Tern Global Equity A EUR';
const MANUFACTURER = 'Tern Fund Management S.A.';

/** One fictional share class that breaks no rule in any standard. */
const SOUND: Record<StandardId, Values> = {
  openfunds: {
    OFST001000: 'Tern',
    OFST001020: MANUFACTURER,
    OFST020060: NAME,
    ...pairs('OFST010010=LU OFST020540=EUR OFST020560=2015-03-02 OFST452000=0.012 OFST452200=0.0145'),
  },
  emt: {
    '00030': NAME,
    '00070': MANUFACTURER,
    ...pairs(`
      00006=Y 00007=Y 00008=Y 00040=EUR 00045=N 00047=N 00050=2026-11-30 00060=U 00100=N 00110=N
      01000=2026-06-30 01010=Y 01020=Y 01030=Y 02010=Y 02020=Y 02030=Y 03010=N 03040=Y 03050=Neutral 04010=4
      05010=N 05020=Y 05030=Neutral 05080=5 05105=Neutral 05115=N 06010=B 06020=B 06030=B 06040=B
      07100=0.0145 07110=0.012 07130=0.001 07140=0 07160=2026-09-30
      08030=0.0143 08050=0.012 08070=0.0012 08080=0 08090=2025-10-01 08100=2026-09-30`),
  },
  ept: {
    '00010': MANUFACTURER,
    '00015': 'Tern',
    '00050': NAME,
    ...pairs(`
      00006=N 00007=Y 00008=N 00009=N 00060=EUR 00070=2026-10-01 00080=2 00110=N 00120(eng)=eng
      01010=252 01020=0.15 01080=N 01090=4 01095=N 01100=4 01110=1 01120=5 01125=N 01140=L
      02010=-0.2 02030=-0.02 02032=N 02040=0.05 02060=0.06 02062=N 02070=0.35 02090=0.11 02092=N
      02100=-0.55 02120=-0.17 02122=N 02185=N 02220=10000
      03010=0 03015=0 03020=0 03030=0 03050=N 03060=0.0145 03080=0.001 03090=N`),
  },
  eet: {
    '10000': MANUFACTURER,
    '20020': NAME,
    ...pairs('00060=Y 00070=N 00080=N 00090=Y 00100=N 10010=N 10040=2026-11-30 20030=EUR 20040=6'),
  },
};

export function soundRecord(standard: StandardId, changes: Changes = {}, rest: Partial<FundRecord> = {}): FundRecord {
  const entries = Object.entries({ ...SOUND[standard], ...changes });
  const values = Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
  return { ...emptyRecord(standard, ISIN), values, ...rest };
}

export const shareClassOf = (...records: FundRecord[]): ShareClass => ({
  isin: ISIN,
  records: Object.fromEntries(records.map((record) => [record.standard, record])),
  closedFrom: null,
});
