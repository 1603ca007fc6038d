import type { ValueRules } from '../values';

const ARTICLE = 'article art artikel articolo artículo artigo artikkel artikla artykuł'.split(' ');
const AFTER = [
  '',
  'SFDR',
  'fund',
  'fonds',
  'fondo',
  'fond',
  'product',
  'Produkt',
  'plus',
  'OffVO',
  'Offenlegungsverordnung',
];

/** "Art. 8", "SFDR Article 8", "Artikel-8-Fonds". They are whole cells: "not Article 8" must match none. */
const article = (number: string): string =>
  ARTICLE.flatMap((word) => [`${word} ${number}`, `${word}${number}`])
    .flatMap((named) => [`SFDR ${named}`, ...AFTER.map((word) => `${named} ${word}`)])
    .concat(`SFDR ${number}`)
    .join();

export const values: ValueRules = {
  listWords: [
    {
      fields: '20040 20050',
      alone: {
        0: 'out of scope, not in scope, outside SFDR, non-SFDR, hors SFDR',
        6: article('6'),
        8: `${article('8')}, light green, hellgrün, vert clair, ljusgrön, lysegrøn, lichtgroen`,
        9: `${article('9')}, dark green, dunkelgrün, vert foncé, mörkgrön, mørkegrøn, donkergroen`,
      },
      // Lists write these for Article 6 and for products outside the SFDR alike.
      nothing: 'other, neither, not classified, unclassified, no classification, nicht klassifiziert, non classé',
    },
  ],
  rates: {},
};
