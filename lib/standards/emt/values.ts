import { ACCUMULATING, ALTERNATIVE, DISTRIBUTING, INCOME, NONE, UCITS } from '../value-words';
import type { ValueRules } from '../values';

const RETAIL = `retail, retail only, retail clients, retail investors, Privatkunden, Privatanleger, Kleinanleger, non professionnels,
  particuliers, clients de détail, al dettaglio, minorista, minoristas, particulier, niet-professioneel,
  icke-professionell, detailkunder, ikke-profesjonell`;

const PROFESSIONAL = `professional, professionals, professional only, professional clients, professional investors, professionelle Kunden,
  professionelle Anleger, professionell, professionnel, professionnels, professionale, professionali, profesional,
  profesionales, professioneel, professionel, profesjonell, ammattimainen`;

export const values: ValueRules = {
  listWords: [
    {
      fields: '00047',
      within: { N: ACCUMULATING, Y: DISTRIBUTING },
      alone: { N: INCOME.accumulating, Y: INCOME.distributing },
    },
    {
      fields: '01010 01020 01030 02010 02020 02030 02040 03010 03020 03040 03050 05010 05020 05030 05040 05050 05070',
      alone: {
        Y: 'positive, positive target market, target market, compatible, suitable, positiv, geeignet, positif, positivo, positief',
        N: `negative, negative target market, incompatible, not compatible, unsuitable, not suitable, negativ, nicht geeignet, négatif,
        negativo, negatief`,
      },
    },
    {
      fields: '01020',
      alone: { P: 'per se, per se only, professional per se, geborene', E: 'elective, elective only, gekorene' },
    },
    {
      fields: '06010 06020 06030 06040',
      alone: {
        R: RETAIL,
        P: PROFESSIONAL,
        B: `both, all, all clients, retail/professional, professional and retail, R/P, beide, alle, Privatkunden und professionelle Kunden,
        les deux, tous, entrambi, tutti, ambos, todos, båda, alla, begge, molemmat`,
        N: 'no, none, nein, keine, non, aucun, nessuno, ninguno, nee, geen, nej, nei, ingen',
      },
    },
    {
      fields: '05080',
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
      fields: '00060',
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
    { fields: '00045', alone: { N: NONE } },
    { fields: '05115', alone: { N: 'no, nein, non, keine, aucun', I: 'Islamic, Sharia, Shariah' } },
    { fields: '00085', alone: { N: 'notional, nominal, Prozentnotiz', I: 'item, units, Stücknotiz' } },
    { fields: '00120', alone: { R: 'rolling, rolling based', F: 'fixed, fixed base, anno solare' } },
  ],
  rates: {
    running_costs: '07100 07110 08030 08050',
    distribution_fee: '07120 08060',
    transaction_costs: '07105 07130 08045 08070 09010 09020 10000 10010 10020 10030 10040 10050',
    performance_cost: '07140 08080',
    entry_or_exit_charge: '07050 07080 07090',
    one_off_cost: '07020 07025',
    dilution_charge: '07040 07070 08025',
  },
};
