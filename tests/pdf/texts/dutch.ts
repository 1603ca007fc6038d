export const dutch = {
  locale: 'nl-NL',
  title: 'Essentiële-informatiedocument',
  purpose:
    'In dit document wordt u essentiële informatie gegeven over dit beleggingsproduct. Dit is geen marketingmateriaal.',
  product: 'Product',
  dated: 'Dit document is opgesteld op 3 maart 2026.',
  what: 'Wat is dit voor een product?',
  objective: [
    'Doelstellingen',
    'Het fonds streeft naar groei op lange termijn door wereldwijd in aandelen te beleggen. Het houdt ten minste 70% van zijn vermogen in aandelen aan.',
  ],
  investor: [
    'Retailbeleggersdoelgroep',
    'Het fonds is bedoeld voor beleggers met basiskennis die het verlies van hun inleg kunnen dragen.',
  ],
  term: ['Looptijd', 'Het fonds heeft geen vervaldatum.'],
  risks: 'Wat zijn de risico’s en wat kan ik ervoor terugkrijgen?',
  riskClass: 'We hebben dit product ingedeeld in klasse # uit 7; dat is een middelgrote risicoklasse.',
  holding: 'Aanbevolen periode van bezit: #',
  years: '5 jaar',
  example: 'Voorbeeld belegging: #',
  scenarios: ['Stress', 'Ongunstig', 'Gematigd', 'Gunstig'],
  getBack: 'Wat u kunt terugkrijgen na kosten',
  average: 'Gemiddeld rendement per jaar',
  default: 'Wat gebeurt er als # niet kan uitbetalen?',
  costs: 'Wat zijn de kosten?',
  composition: 'Samenstelling van de kosten',
  groups: [
    'Eenmalige kosten bij in- of uitstap',
    'Lopende kosten die elk jaar in rekening worden gebracht',
    'Incidentele kosten die onder bepaalde voorwaarden in rekening worden gebracht',
  ],
  entry: [
    'Instapkosten',
    '# van het bedrag dat u betaalt wanneer u in deze belegging instapt. Dit is het maximale bedrag dat u zult betalen.',
  ],
  exit: [
    'Uitstapkosten',
    'Wij brengen voor dit product geen uitstapkosten in rekening, maar de persoon die u het product verkoopt, doet dat misschien wel.',
  ],
  ongoing: [
    'Beheerskosten en andere administratie- of exploitatiekosten',
    '# van de waarde van uw belegging per jaar. Dit is een schatting op basis van de feitelijke kosten over het afgelopen jaar.',
  ],
  transaction: [
    'Transactiekosten',
    '# van de waarde van uw belegging per jaar. Dit is een schatting van de kosten die ontstaan wanneer we de onderliggende beleggingen voor het product kopen en verkopen.',
  ],
  performance: ['Prestatievergoedingen', 'Er is geen prestatievergoeding voor dit product.'],
  howLong: 'Hoelang moet ik het houden en kan ik er eerder geld uit halen?',
};
