export type NumberUnit = 'percent' | 'bps' | 'permille' | 'years' | 'months' | 'weeks' | 'days' | 'money' | 'shares';

/** What may stand beside a number. The signs %, ‰ and those of currencies are read apart, as are currency codes. */
export const UNIT_WORDS: Record<NumberUnit, string> = {
  percent: `percent, per cent, pct, pc, Prozent, v.H., pour cent, pourcent, per cento, percento, por ciento, procent,
    prosent, prosenttia`,
  permille: 'permille, per mille, per mil, Promille, pour mille, por mil',
  bps: `bp, bps, b.p., basis point, basis points, Basispunkt, Basispunkte, Basispunkten, pb, pbs, pdb, point de base,
    points de base, punti base, puntos básicos, basispunten, baspunkter, räntepunkter, basispunkter, basispoint,
    korkopistettä`,
  years: `y, yr, yrs, year, years, year(s), J, Jahr, Jahre, Jahren, an, ans, an(s), année, années, anno, anni, año, años,
    jaar, jaren, år, vuosi, vuotta, vuoden, Jahres, ár, rok, roku, lata, lat, ano, anos`,
  months: `mo, mos, mth, mths, month, months, month(s), Monat, Monate, Monaten, mois, mese, mesi, mes, meses, maand,
    maanden, månad, månader, måned, måneder, mån, mdr, mnd, kk, kuukausi, kuukautta, kuukauden, miesiąc, miesiące, miesięcy`,
  weeks: `w, wk, wks, week, weeks, Woche, Wochen, semaine, semaines, settimana, settimane, semana, semanas, weken, vecka,
    veckor, uge, uger, uke, uker, viikko, viikkoa`,
  days: `d, day, days, day(s), bd, business day, business days, working day, working days, calendar day, calendar days, Tag, Tage,
    Tagen, Bankarbeitstage, Bankarbeitstag, Werktage, Geschäftstage, jour, jours, jour ouvré, jours ouvrés,
    jours ouvrables, giorno, giorni, giorni lavorativi, día, días, días hábiles, dag, dagen, werkdagen, dagar,
    bankdagar, dage, bankdage, dager, päivä, päivää`,
  money: 'euro, euros, dollar, dollars, Franken, francs, Fr, SFr, kr, kronor, kroner, zł, Kč, Ft',
  shares: `share, shares, share(s), unit, units, certificate, certificates, Anteil, Anteile, Stück, Stk, part, parts,
    action, actions, quota, quote, azione, azioni, participación, participaciones, acción, acciones, aandeel,
    aandelen, andel, andelar, andele, andeler, osuus, osuutta`,
};

/** By the power of ten. "Mil" and "billion" outside English are left out: their size depends on the language. */
export const MULTIPLIER_WORDS: Record<string, string> = {
  3: 'k, thousand, Tsd, Tausend, mille, mila, duizend, tusen, tusind',
  6: `m, mm, mn, mio, mln, million, millions, Millionen, milione, milioni, millón, millones, miljoen, miljon, miljoner,
    millioner, milj`,
  9: 'bn, Mrd, Milliarde, Milliarden, milliard, milliards, miliardo, miliardi, mld, miljard',
};

/** The counts that a period is spelt with: "five years". */
export const COUNT_WORDS: Record<string, string> = {
  1: 'one, ein, eine, einen, un, une, uno, una, één, ett, et, en, yksi, einem, einer, um, uma',
  2: 'two, zwei, deux, due, dos, twee, två, kaksi, to, dois, duas',
  3: 'three, drei, trois, tre, tres, drie, kolme',
  4: 'four, vier, quatre, quattro, cuatro, fyra, fire, neljä, quatro',
  5: 'five, fünf, cinq, cinque, cinco, vijf, fem, viisi',
  6: 'six, sechs, sei, seis, zes, sex, seks, kuusi',
  7: 'seven, sieben, sept, sette, siete, zeven, sju, syv, seitsemän, sete',
  8: 'eight, acht, huit, otto, ocho, åtta, otte, åtte, kahdeksan, oito',
  9: 'nine, neun, neuf, nove, nueve, negen, nio, ni, yhdeksän',
  10: 'ten, zehn, dix, dieci, diez, tien, tio, ti, kymmenen, dez',
  12: 'twelve, zwölf, douze, dodici, doce, twaalf, tolv, kaksitoista',
};

/** Words that leave the number as it is. */
export const QUALIFIER_WORDS = `p.a., pa, per annum, per year, a year, annually, pro Jahr, jährlich, par an, l'an, annuo,
  annui, anual, per jaar, per år, årligen, TTC, ca, approx, about, circa, environ, estimated, est, geschätzt, estimé,
  stimato, estimado, or equivalent, oder Gegenwert, ou équivalent, of NAV, of net assets, des Fondsvermögens,
  de l'actif net, US, HK, currently, derzeit, zzt, zurzeit, aktuell, actuellement, vuodessa, rocznie, w skali roku`;

export type Bound = 'upper' | 'lower';

/** Words that make the number a limit. */
export const BOUND_WORDS: Record<Bound, string> = {
  upper: `max, maximum, maximal, massimo, máximo, maximaal, maks, up to, bis, bis zu, jusqu'à, fino a, fino al, hasta, tot,
    upp till, op til, inntil, högst`,
  lower: `min, minimum, at least, or more, mind, mindestens, ab, à partir de, supérieur à, supérieure à, au moins, almeno,
    minimo, al menos, minimaal, minst, mindst, vähintään`,
};
