export const finnish = {
  locale: 'fi-FI',
  title: 'Avaintietoasiakirja',
  purpose:
    'Tässä asiakirjassa annetaan sijoittajalle avaintiedot tästä sijoitustuotteesta. Asiakirja ei ole markkinointiaineistoa.',
  product: 'Tuote',
  what: 'Mikä tämä tuote on?',
  objective: ['Tavoitteet', 'Rahasto sijoittaa varansa osakkeisiin maailmanlaajuisesti ja tavoittelee arvonnousua.'],
  investor: [
    'Yksityissijoittaja, jolle tuotetta on tarkoitus markkinoida',
    'Rahasto sopii sijoittajalle, joka kestää arvon vaihtelua ja sijoittaa pitkäksi aikaa.',
  ],
  term: ['Voimassaoloaika', 'Rahastolla ei ole eräpäivää.'],
  risks: 'Mitkä ovat riskit ja mitä tuottoa sijoittaja voi saada?',
  riskClass: 'Tämän tuotteen riskiluokka on # asteikolla 1–7. Se on keskitason riskiluokka.',
  holding: 'Suositeltu sijoitusaika: #',
  years: '5 vuotta',
  example: 'Esimerkki sijoituksesta: #',
  scenarios: ['Stressinäkymä', 'Epäsuotuisa näkymä', 'Kohtuullinen näkymä', 'Suotuisa näkymä'],
  getBack: 'Mitä sijoittaja voi saada kulujen jälkeen',
  average: 'Keskimääräinen vuotuinen tuotto',
  default: 'Mitä tapahtuu, jos # on maksukyvytön?',
  costs: 'Mitä kuluja sijoittajalle aiheutuu?',
  composition: 'Kulujen rakenne',
  groups: [
    'Kertaluonteiset kulut osallistumisen tai irtautumisen yhteydessä',
    'Jatkuvaluonteiset kulut',
    'Erityisissä olosuhteissa perittävät satunnaiset kulut',
  ],
  entry: ['Osallistumiskulut', '# summasta, jonka sijoittaja maksaa tähän sijoitukseen osallistuessaan.'],
  exit: ['Irtautumiskulut', 'Emme veloita tästä tuotteesta irtautumiskulua.'],
  ongoing: [
    'Hallinnointipalkkiot ja muut hallinto- tai toimintakulut',
    '# sijoituksen arvosta vuodessa. Tämä on arvio, joka perustuu edellisen vuoden todellisiin kuluihin.',
  ],
  transaction: [
    'Liiketoimikulut',
    '# sijoituksen arvosta vuodessa. Tämä on arvio kuluista, jotka aiheutuvat ostoista ja myynneistä.',
  ],
  performance: ['Tulosperusteiset palkkiot', 'Tästä tuotteesta ei peritä tulosperusteista palkkiota.'],
  howLong:
    'Miten pitkäksi aikaa sijoitus olisi tehtävä ja voiko sijoittaja ottaa sen rahana ulos ennen sen erääntymistä?',
  dated: 'Tämä avaintietoasiakirja on laadittu 3.3.2026.',
};
