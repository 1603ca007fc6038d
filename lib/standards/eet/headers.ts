import type { Headers } from '../headers';

const KIND = 'class category type product fund status regulation sustainability eu';

export const headers: Headers = {
  title: 'FinDatEx EET',
  rules: [
    {
      to: '20040',
      sure: 'sfdr',
      likely: 'article',
      weak: 'sustainability class|category',
      allow: `article ${KIND}`,
      // Under "Article 8", 0 and 1 are no and yes.
      shape: /^\D{0,20}[689]\D{0,25}$|^other$|^neither$|(?:green|grün|grön|grøn|groen|scope|sfdr)$|^vert /i,
    },
  ],
  terms: [
    {
      sfdr: 'disclosure regulation, sustainable finance disclosure regulation, offvo, transparenzverordnung, règlement disclosure, disclosureförordningen, disclosureforordningen, offentliggjøringsforordningen',
      article: 'art, artikel, articolo, artículo, artigo, artikkel, artikla, artykuł',
    },
  ],
  facts: {
    ISIN: '20000',
    name: '20020',
    currency: '20030',
    manufacturer: '10000',
    'manufacturer LEI': '10020',
    'manufacturer email': '10030',
  },
};
