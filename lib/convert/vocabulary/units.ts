import { UNIT_WORDS } from '@/lib/read/parse/vocabulary/units';
import type { HeaderUnit, Scale } from '../types';

/** What leads from a performance fee to the gain that it is a share of: "20% of the outperformance". */
export const SHARE_OF_WORDS = `of, over, above, der, des, vom, über, de, du, au, della, del, sulla, sul, oltre, sobre, van, boven,
  av, af, över, utover`;

/** A fee of nothing. "None" is not here: programs write it for a missing value. */
export const ZERO_WORDS = `nil, zero, free, no fee, no charge, no load, keine, kein, keiner, gebührenfrei, néant, aucun, aucune,
  sans frais, nessuna, nessuno, non prevista, non previste, ninguna, sin comisión, geen, nihil, ingen, ingen avgift, no, nein, non, nee,
  nej, nei, ei`;

export const HEADER_SCALE_WORDS: Record<Scale, string> = {
  percent: `${UNIT_WORDS.percent}, percentage, perc, proz, Prozentsatz, pourcentage, percentuale, porcentaje, procenten,
    prosentti`,
  permille: `${UNIT_WORDS.permille}, per thousand, per 1000, per 1 000`,
  bps: `${UNIT_WORDS.bps}, per 10000, per 10 000`,
  fraction: 'decimal, decimals, fraction, dezimal, Dezimalzahl, décimale, decimaal',
};

export const HEADER_MONEY_WORDS = `${UNIT_WORDS.money}, amount, Betrag, montant, importo, importe, bedrag, belopp, beløb, beløp`;

export const HEADER_UNIT_WORDS: Record<HeaderUnit | 'years', string> = {
  years: 'year, years, Jahre, Jahren, ans, années, anni, años, jaar, jaren, år, vuotta',
  months: UNIT_WORDS.months,
  weeks: 'weeks, Wochen, semaines, settimane, semanas, weken, veckor, uger, uker, viikkoa',
  days: 'days, Tage, Tagen, jours, giorni, días, dagen, dagar, dage, dager, päivää',
  thousands:
    '000, 000s, thousands, Tsd, Tausend, TEUR, TCHF, TUSD, kEUR, milliers, migliaia, miles, tkr, TSEK, TDKK, TNOK',
  millions: 'mn, mio, mln, million, millions, Millionen, MEUR, MUSD, milioni, millones, miljoen, mkr, MSEK, MNOK',
};
