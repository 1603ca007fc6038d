import { ALTERNATIVE, UCITS } from './fund';
import type { ListWords } from './list-words';

const RETAIL = `retail, retail only, retail clients, retail investors, Privatkunden, Privatanleger, Kleinanleger, non professionnels,
  particuliers, clients de détail, al dettaglio, minorista, minoristas, particulier, niet-professioneel,
  icke-professionell, detailkunder, ikke-profesjonell`;

const PROFESSIONAL = `professional, professionals, professional only, professional clients, professional investors, professionelle Kunden,
  professionelle Anleger, professionell, professionnel, professionnels, professionale, professionali, profesional,
  profesionales, professioneel, professionel, profesjonell, ammattimainen`;

export const TARGET_MARKET_WORDS: ListWords[] = [
  {
    emt: '01010 01020 01030 02010 02020 02030 02040 03010 03020 03040 03050 05010 05020 05030 05040 05050 05070',
    alone: {
      Y: 'positive, positive target market, target market, compatible, suitable, positiv, geeignet, positif, positivo, positief',
      N: `negative, negative target market, incompatible, not compatible, unsuitable, not suitable, negativ, nicht geeignet, négatif,
        negativo, negatief`,
    },
  },
  {
    emt: '01020',
    alone: { P: 'per se, per se only, professional per se, geborene', E: 'elective, elective only, gekorene' },
  },
  {
    emt: '06010 06020 06030 06040',
    alone: {
      R: RETAIL,
      P: PROFESSIONAL,
      B: `both, all, all clients, retail/professional, professional and retail, R/P, beide, alle, Privatkunden und professionelle Kunden,
        les deux, tous, entrambi, tutti, ambos, todos, båda, alla, begge, molemmat`,
      N: 'no, none, nein, keine, non, aucun, nessuno, ninguno, nee, geen, nej, nei, ingen',
    },
  },
  {
    emt: '05080',
    alone: {
      V: `very short, very short term, < 1 year, < 1 yr, < 1 y, less than 1 year, under 1 year, sehr kurzfristig, < 1 Jahr,
        très court terme, < 1 an, brevissimo termine, < 1 anno, muy corto plazo, < 1 jaar, < 1 år`,
      S: 'short, short term, kurzfristig, court terme, breve termine, breve periodo, corto plazo, korte termijn, kort sikt, kort sigt',
      M: `medium, medium term, mid term, mittelfristig, moyen terme, medio termine, medio periodo, medio plazo, middellange termijn,
        medellång sikt, mellemlang sigt`,
      L: `long, long term, > 5 years, > 5 yrs, > 5 y, more than 5 years, over 5 years, langfristig, > 5 Jahre, über 5 Jahre,
        mehr als 5 Jahre, long terme, > 5 ans, plus de 5 ans, lungo termine, lungo periodo, > 5 anni, oltre 5 anni, largo plazo,
        > 5 años, más de 5 años, lange termijn, > 5 jaar, lång sikt, lang sigt, lang sikt, > 5 år`,
      H: "hold to maturity, held to maturity, maturity, bis zur Fälligkeit, Endfälligkeit, jusqu'à l'échéance, a scadenza, a vencimiento",
    },
  },
  {
    emt: '00060',
    alone: {
      U: `${UCITS}, UCITS fund, UCITS ETF, UCITS V, OGAW-Fonds`,
      N: `${ALTERNATIVE}, non-UCITS, Nicht-OGAW, non OPCVM`,
      UM: 'UCITS MMF, UCITS money market, OGAW-Geldmarktfonds, OPCVM monétaire',
      NM: 'non-UCITS MMF, non-UCITS money market, AIF money market, FIA monétaire',
      S: 'structured securities, structured product, structured note, certificate, Zertifikat, strukturiertes Produkt, produit structuré',
      SF: 'structured funds, strukturierter Fonds, fonds structuré, fonds à formule, fondo strutturato, fondo estructurado',
      ETC: 'exchange-traded commodities',
      B: 'bonds, Anleihe, obligation, obbligazione, bono, obligatie',
    },
  },
  { emt: '00045', ept: '03090 08190', alone: { N: 'none, nil, keine, aucune, néant, nessuna, ninguna, geen, ingen' } },
  { emt: '05115', alone: { N: 'no, nein, non, keine, aucun', I: 'Islamic, Sharia, Shariah' } },
  { emt: '00085', alone: { N: 'notional, nominal, Prozentnotiz', I: 'item, units, Stücknotiz' } },
  { emt: '00120', alone: { R: 'rolling, rolling based', F: 'fixed, fixed base, anno solare' } },
  {
    ept: '01140',
    alone: {
      M: 'material, materially relevant',
      I: 'illiquide, illiquido',
      L: 'liquid, low, no, none, liquide, liquido',
    },
  },
  {
    ept: '00080',
    alone: { 1: 'category 1, cat 1', 2: 'category 2, cat 2', 3: 'category 3, cat 3', 4: 'category 4, cat 4' },
  },
];
