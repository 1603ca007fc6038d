/** January first. Names and abbreviations in the vocabulary's languages. */
export const MONTH_NAMES = [
  'January, Jan, Januar, Jänner, Jän, janvier, janv, gennaio, gen, enero, ene, januari, tammikuu, tammikuuta, tammi, janeiro, styczeń, stycznia, sty',
  'February, Feb, Februar, Febr, février, févr, fév, febbraio, febrero, februari, helmikuu, helmikuuta, helmi, fevereiro, fev, luty, lutego, lut',
  'March, Mar, März, Mär, Mrz, mars, marzo, maart, mrt, marts, maaliskuu, maaliskuuta, maalis, março, marzec, marca',
  'April, Apr, avril, avr, aprile, abril, abr, huhtikuu, huhtikuuta, huhti, kwiecień, kwietnia, kwi',
  'May, Mai, maggio, mag, mayo, mei, maj, toukokuu, toukokuuta, touko, maio, maja',
  'June, Jun, Juni, juin, giugno, giu, junio, kesäkuu, kesäkuuta, kesä, junho, czerwiec, czerwca, cze',
  'July, Jul, Juli, juillet, juil, luglio, lug, julio, heinäkuu, heinäkuuta, heinä, julho, lipiec, lipca, lip',
  'August, Aug, août, aoû, agosto, ago, augustus, augusti, ágúst, elokuu, elokuuta, elo, sierpień, sierpnia, sie',
  'September, Sep, Sept, septembre, settembre, set, sett, septiembre, setiembre, syyskuu, syyskuuta, syys, setembro, wrzesień, września, wrz',
  'October, Oct, Oktober, Okt, octobre, ottobre, ott, octubre, lokakuu, lokakuuta, loka, outubro, out, październik, października, paź',
  'November, Nov, novembre, noviembre, marraskuu, marraskuuta, marras, novembro, listopad, listopada, lis',
  'December, Dec, Dezember, Dez, décembre, dicembre, dic, diciembre, desember, des, joulukuu, joulukuuta, joulu, dezembro, grudzień, grudnia, gru',
];

/** By openfunds' abbreviation. */
export const WEEKDAY_NAMES: Record<string, string> = {
  Mo: 'Monday, Mon, Montag, lundi, lunedì, lunes, maandag, måndag, mandag, maanantai',
  Tu: 'Tuesday, Tue, Tues, Dienstag, mardi, martedì, martes, dinsdag, tisdag, tirsdag, tiistai',
  We: 'Wednesday, Wed, Mittwoch, mercredi, mercoledì, miércoles, woensdag, onsdag, keskiviikko',
  Th: 'Thursday, Thu, Thurs, Donnerstag, jeudi, giovedì, jueves, donderdag, torsdag, torstai',
  Fr: 'Friday, Fri, Freitag, vendredi, venerdì, viernes, vrijdag, fredag, perjantai',
  Sa: 'Saturday, Sat, Samstag, samedi, sabato, sábado, zaterdag, lördag, lørdag, lauantai',
  Su: 'Sunday, Sun, Sonntag, dimanche, domenica, domingo, zondag, söndag, søndag, sunnuntai',
};

/** Words within a date that say nothing: "the 3rd of May", "1er mai", "3 de mayo de 2020". */
export const DATE_FILLERS = 'st, nd, rd, th, the, of, er, le, de, del, den, am, il, el, as, at, per, au, Stand, r';

/** "End of June" is the last day of June, as a fiscal year end is often given. */
export const MONTH_END_WORDS = 'end, last day, Ende, Ultimo, fin, fine, eind, slutet av';

export const NOON_WORDS = 'noon, midday, 12 noon, Mittag, midi, mezzogiorno, mediodía';

/** Time zones by their other names. Cities that the IANA database names are found without an entry. */
export const ZONE_NAMES: Record<string, string> = {
  CET: 'CET, CEST, CET/CEST, MEZ, MESZ, MEZ/MESZ, HEC, Central European Time',
  EET: 'EET, EEST, OEZ, Eastern European Time',
  WET: 'WET, WEST, WEZ, Western European Time',
  UTC: 'UTC, Z',
  GMT: 'GMT, Greenwich Mean Time',
  'Europe/London': 'UK, BST, GMT/BST, British',
  'Europe/Dublin': 'Irish, Ireland',
  'Europe/Luxembourg': 'Luxemburg, Lux',
  'Europe/Berlin': 'Frankfurt, German, Germany',
  'Europe/Zurich': 'Geneva, Genève, Swiss, Switzerland',
  'Europe/Rome': 'Milan, Milano, Roma',
  'Europe/Vienna': 'Wien',
  'America/New_York': 'ET, Eastern, US Eastern, NY',
};
