import { WEEKDAY_NAMES } from '@/lib/read/parse/vocabulary/calendar';

export const MONTHLY = `monthly, month, every month, once a month, monatlich, mensuel, mensuelle, mensuellement, mensile, mensilmente,
  mensual, mensualmente, maandelijks, månadsvis, månatlig, månatligen, månedlig, månedligt, månedsvis, kuukausittain,
  monatl, mtl, per maand, 12x p.a.`;

export const QUARTERLY = `quarterly, quarter, qtly, qtrly, every quarter, four times a year, every three months, vierteljährlich,
  quartalsweise, quartalsmäßig, Quartal, trimestriel, trimestrielle, trimestriellement, trimestrale, trimestralmente,
  trimestral, per kwartaal, kwartaal, driemaandelijks, kvartalsvis, kvartalsvist, kvartal, neljännesvuosittain,
  qtr, vierteljährl, 4x p.a., 4x jährlich, 4 x jährlich`;

export const TWICE_A_YEAR = `twice a year, twice yearly, half-year, half-yearly, semi-annual, semi-annually, semiannual, semiannually,
  bi-annual, bi-annually, biannual, biannually, every six months, six-monthly, halbjährlich, zweimal jährlich, semestriel,
  semestrielle, semestriellement, semestrale, semestralmente, semestral, halfjaarlijks, halvårsvis, halvårlig,
  halvårligt, puolivuosittain, twice per year, halbj, halbjährl, per halfjaar, 2x p.a., 2x jährlich, 2 x jährlich`;

export const ANNUALLY = `annually, annual, yearly, once a year, every year, jährlich, einmal jährlich, annuel, annuelle, annuellement,
  annuale, annualmente, anual, anualmente, jaarlijks, årligen, årlig, årligt, årsvis, vuosittain,
  once per year, jährl, per jaar, 1x p.a., 1x jährlich, 1 x jährlich`;

/**
 * Words that mean the same in whatever list they appear. A group serves every list value whose spelling or label is in it.
 * "Bi-weekly" and "bi-monthly" are in no group, as each has two meanings.
 */
export const SYNONYMS: string[] = [
  `daily, d, day, every day, each business day, every business day, business daily, each dealing day, täglich, börsentäglich,
    bewertungstäglich, bankarbeitstäglich, werktäglich, quotidien, quotidienne, quotidiennement, journalier, journalière,
    chaque jour, giornaliera, giornaliero, giornalmente, quotidiana, quotidiano, diaria, diario, diariamente, dagelijks,
    dagligen, daglig, dagligt, päivittäin, päivittäinen, daglega, every dealing day, tägl, chaque jour ouvré,
    varje bankdag, hver bankdag`,
  `twice a week, twice weekly, semi-weekly, zweimal wöchentlich, zweimal pro Woche, bihebdomadaire, bi-hebdomadaire,
    deux fois par semaine, bisettimanale, dos veces por semana, tweemaal per week, två gånger i veckan, to gange om ugen`,
  `weekly, w, week, every week, once a week, wöchentlich, wöchentl,
    hebdomadaire, hebdo, settimanale, settimanalmente, semanal,
    semanalmente, wekelijks, veckovis, ugentlig, ugentligt, ukentlig, viikoittain`,
  `fortnightly, every two weeks, every other week, zweiwöchentlich, vierzehntägig, 14-tägig, toutes les deux semaines,
    tweewekelijks, varannan vecka`,
  `twice a month, twice monthly, semi-monthly, halbmonatlich, zweimal monatlich, zweimal pro Monat, bimensuel, bimensuelle,
    bi-mensuelle, deux fois par mois, quindicinale, bimensile, quincenal, tweemaal per maand, två gånger i månaden,
    to gange om måneden`,
  `${MONTHLY}, m`,
  'every two months, zweimonatlich, bimestriel, bimestrielle, bimestrale, bimestral, tweemaandelijks, varannan månad',
  `${QUARTERLY}, q`,
  `${TWICE_A_YEAR}, semi`,
  `${ANNUALLY}, a`,
  'at least annually, at least once a year, mindestens jährlich, au moins une fois par an, almeno annuale, al menos anual',
  `at management discretion, discretionary, ad hoc, irregular, nach Ermessen, unregelmäßig, discrétionnaire, discrezionale,
    discrecional`,
  `other, others, another frequency, another need, another method, andere, sonstige, sonstiges, autre, autres, altro, altri, altra,
    otro, otros, otra, overig, overige, anders, övrigt, övriga, annan, andet, annet, øvrige, muu`,
  'both, beide, beides, les deux, entrambi, entrambe, ambos, ambas, båda, begge, molemmat',
  'neutral, neutre, neutrale, neutro, neutraal, nøytral, neutraali',
  'low, niedrig, gering, faible, bas, basso, bajo, laag, låg, lav, matala',
  'medium, moderate, mittel, moyen, modéré, medio, gemiddeld, medel, mellem, middel, middels, keskitaso',
  'high, hoch, élevé, haut, alto, elevato, hoog, hög, høj, høy, korkea',
  `business days, business, business day, working days, bank days, banking days, BD, Bankarbeitstage, Geschäftstage, Werktage,
    Arbeitstage, jours ouvrés, jours ouvrables, giorni lavorativi, días hábiles, werkdagen, bankdagar, bankdage, virkedager,
    pankkipäivät`,
  `calendar days, calendar, calendar day, Kalendertage, jours calendaires, giorni di calendario, días naturales, kalenderdagen,
    kalenderdagar, kalenderdage, kalenderdager`,
  `shares, share, units, unit, Anteile, Stück, Stücke, parts, quote, participaciones, aandelen, andelar, andele, andeler,
    osuudet`,
  'amount, Betrag, montant, importo, importe, bedrag, belopp, beløb, beløp, summa',
  'shares and amount, amount and shares, units and amount, Anteile und Betrag, parts et montant, quote e importo',
  'cash, bar, Barausschüttung, espèces, numéraire, contanti, efectivo, contant, kontant',
  'bearer, Inhaber, Inhaberanteile, au porteur, porteur, al portatore, al portador, aan toonder',
  'registered, Namensanteile, Namenanteile, nominatif, nominatives, nominative, nominativo, nominativas, op naam',
  'up, round up, rounded up, aufrunden, supérieur, per eccesso, al alza',
  'down, round down, rounded down, truncated, abrunden, inférieur, per difetto, a la baja',
  'mathematical, commercial, nearest, kaufmännisch, mathematisch, au plus proche, matematico',
  `active, live, launched, aktiv, actif, attivo, attiva, activo, activa, actief, aktiivinen`,
  'interest, Zins, Zinsen, intérêts, interessi, intereses, rente, ränta',
  'dividend, dividends, Dividende, dividendi, dividendo',
  ...Object.entries(WEEKDAY_NAMES).map(([code, names]) => `${code}, ${names}`),
];
