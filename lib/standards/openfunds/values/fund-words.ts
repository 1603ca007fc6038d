import { ALTERNATIVE, UCITS } from '../../value-words';
import type { ListWords } from '../../values';

const SAMPLED = `optimised, optimized, optimisation, optimization, sampled, sampling, stratified sampling, optimised sampling,
  optimiert, optimierte, Stichprobe, optimisé, optimisée, échantillonnage, ottimizzata, campionamento, optimizada,
  muestreo, geoptimaliseerd, optimerad, sample, gesampelt, Teilreplikation, Optimierung, ottimizzazione`;

const FULL = `full, full replication, fully replicated, replicated, vollständig, vollständige, Vollreplikation, voll replizierend,
  complète, totale, intégrale, completa, volledig, volledige, fullständig, fuld, vollreplizierend`;

const BACKED = 'physically backed, physical metal, physisch besichert, physisch hinterlegt';

const MONEY_MARKET = `money market, moneymarket, MMF, cash, liquidity, Geldmarkt, Geldmarktfonds, monétaire, monétaires, monetario,
  monetari, liquidità, mercado monetario, geldmarktfonds, penningmarknad, likviditetsfond, pengemarked,
  pengemarkedsfond, rahamarkkina, lyhyt korko, lyhyen koron, rahamarkkinarahasto, rynku pieniężnego`;

const EQUITY = `equity, equities, stock, stocks, Aktien, Aktie, Aktienfonds, actions, action, azionario, azionari, azioni,
  renta variable, acciones, aandelen, aandelenfonds, aktier, aktiefond, aksjer, aksjefond, osake, osakkeet, osakerahasto,
  osakerahastot, aksje, aktiefonder, aktiefonde, akcji, akcyjny, akcyjne, akcje, ações`;

const BOND = `bond, bonds, fixed income, fixed interest, debt, credit, treasuries, gilts, high yield, Anleihen, Anleihe, Renten,
  Rentenfonds, Anleihenfonds, Obligationen, Staatsanleihen, Unternehmensanleihen, festverzinslich, obligations,
  obligation, obligataire, obligataires, taux, obbligazionario, obbligazionari, obbligazioni, titoli di stato, renta fija,
  bonos, obligaties, obligatiefonds, vastrentend, räntor, ränta, räntefond, obligationer, obligationsfond, obligasjoner,
  obligasjonsfond, rentefond, korko, korkorahasto, pitkä korko,
  pitkän koron, korkorahastot, obligacji, dłużny, dłużne, obrigações`;

export const FUND_WORDS: ListWords[] = [
  {
    fields: 'OFST350100',
    within: {
      Equity: EQUITY,
      Bond: BOND,
      'Multi-Asset': `multi-asset, multiasset, multi-assets, mixed, mixed assets, balanced, allocation, asset allocation, Mischfonds,
        gemischt, gemischte, Strategiefonds, mixte, mixtes, diversifié, diversifiés, multi-actifs, bilanciato, bilanciati,
        misto, mixto, mixtos, renta variable mixta, renta fija mixta, multiactivo, gemengd, mixfonds, blandfond, blandede,
        kombinasjonsfond, yhdistelmä, yhdistelmärahasto, yhdistelmärahastot, kombinasjon, blandfonder,
        mieszany, mieszane, zrównoważony`,
      'Money Market': MONEY_MARKET,
      ARIS: 'absolute return, absolute return innovative strategies, performance absolue, ritorno assoluto, retorno absoluto',
      // The European Fund Classification files these under Other.
      Other: `commodity, commodities, precious metals, real estate, property, private equity, private debt, private credit,
        convertible, convertibles, convertible bond, convertible bonds, crypto, cryptocurrency, digital assets, Rohstoffe,
        Edelmetalle, Immobilien, Immobilienfonds, Wandelanleihen, matières premières, immobilier, obligations convertibles,
        materie prime, immobiliare, materias primas, inmobiliario, grondstoffen, vastgoed, råvaror, råvarer, fastigheter`,
    },
  },
  {
    fields: 'OFST350050',
    alone: { 'Equity Fund (EF)': EQUITY, 'Bond Fund (BF)': BOND, 'Money Market Fund (MMF) (MM OF)': MONEY_MARKET },
  },
  {
    fields: 'OFST802025',
    alone: {
      'Equity Fund': 'Aktienfonds, equity',
      'Mixed Fund': 'Mischfonds, mixed',
      'Real Estate Fund': 'Immobilienfonds, real estate',
      'Foreign Real Estate Fund': 'Auslands-Immobilienfonds, Auslandsimmobilienfonds',
      'Other Funds': 'sonstige, sonstige Fonds, sonstiger Fonds, other',
    },
  },
  {
    fields: 'OFST802015',
    alone: {
      'Public Fund': 'Publikumsfonds, Investmentfonds',
      'Special Investment Fund': 'Spezialfonds, Spezial-Investmentfonds',
    },
  },
  {
    fields: 'OFST010900',
    within: {
      physical: `physical, physically, direct, physisch, physische, direkt, direkte, physique, directe, fisica, fisico, diretta, directa,
        fysiek, fysieke, fysisk, fyysinen, ${FULL}, ${SAMPLED}, ${BACKED}`,
      synthetical: `synthetic, synthetical, swap, swaps, swap-based, indirect, synthetisch, synthetische, indirekt, indirekte,
        swapbasiert, synthétique, indirecte, sintetica, sintetico, indiretta, indirecta, syntetisk, synteettinen`,
      hybrid: 'hybrid, hybride, ibrida, híbrida',
    },
  },
  {
    fields: 'OFST010901',
    within: {
      full: FULL,
      'optimized (equities) / sampled (bonds)': SAMPLED,
      'physically backed': BACKED,
      'unfunded swap': 'unfunded, unfunded swap, un-funded swap, swap non financé',
      'funded swap': 'funded swap, fully funded swap, swap financé',
      futures: 'futures, Terminkontrakte',
    },
  },
  {
    fields: 'OFST160100',
    within: {
      'Contractual Fund': `FCP, FCPE, FCPR, CCF, FGR, contractual, common contractual fund, fonds commun de placement, Sondervermögen,
        vertraglicher Anlagefonds, Vertragsform, Miteigentumsfonds, fondo comune, fondo de inversión,
        fonds voor gemene rekening, gemeenschappelijk beleggingsfonds, värdepappersfond, verdipapirfond, sijoitusrahasto`,
      'Company With Variable Capital (SICAV)': `SICAV, BEVEK, société d'investissement à capital variable, InvAG mit veränderlichem Kapital,
        società di investimento a capitale variabile`,
      'Open-ended Investment Company (OEIC)': 'OEIC, ICVC, open-ended investment company',
      'Company With Fixed Capital (SICAF)': "SICAF, BEVAK, société d'investissement à capital fixe",
      'Unit Trust / Unit Investment Trust (UIT)': 'unit trust, AUT',
    },
    alone: {
      'Contractual Fund': 'FI, Anlagefonds',
      'Limited Partnership (LP)': 'L.P., SCS, SCSp, ILP, Kommanditgesellschaft, KmGK, société en commandite',
      'Public Limited Company': 'plc, p.l.c., Aktiengesellschaft, société anonyme, naamloze vennootschap',
      'Limited Company': 'Ltd, limited',
    },
  },
  { fields: 'OFST010580', alone: { yes: 'ETF, UCITS ETF, exchange-traded fund', no: 'mutual fund, ETC, ETN' } },
  { fields: 'OFST010660', alone: { yes: 'ETC, exchange-traded commodity', no: 'ETF, ETN' } },
  { fields: 'OFST010665', alone: { yes: 'ETN, exchange-traded note', no: 'ETF, ETC' } },
  {
    fields: 'OFST010720',
    within: {
      yes: 'passive, passively managed, index tracking, passiv, passif, indiciel, indicielle, passiva, pasiva, passief',
      no: 'active, actively managed, aktiv, actif, attiva, activa, actief',
    },
    alone: { yes: 'index, indexed, index fund, tracker, Indexfonds, indexfond' },
  },
  { fields: 'OFST160040', within: { UCITS, AIF: ALTERNATIVE } },
  {
    fields: 'OFST160150',
    alone: {
      'partie I': 'part I, part 1, Teil I',
      'partie II': 'part II, part 2, Teil II',
      'securities fund': 'Effektenfonds, fonds en valeurs mobilières',
      'real estate fund': 'Immobilienfonds, fonds immobilier',
      'other funds for traditional investments':
        'übriger Fonds für traditionelle Anlagen, übrige Fonds für traditionelle Anlagen',
      'other funds for alternative investments':
        'übriger Fonds für alternative Anlagen, übrige Fonds für alternative Anlagen',
      'specialized investment fund (SIF)': 'FIS, specialised investment fund',
      'reserved alternative investment fund (RAIF)': 'FIAR',
    },
  },
  {
    fields: 'OFST010420',
    alone: {
      'open-ended fund': `open, open-ended, open-end, open-end fund, offen, offener Fonds, ouvert, fonds ouvert, aperto, fondo aperto,
        abierto, öppen, åben, åpen, avoin`,
      'closed-ended fund': `closed, closed-ended, closed-end, closed-end fund, geschlossen, geschlossener Fonds, fermé, fonds fermé, chiuso,
        fondo chiuso, cerrado, gesloten, sluten, lukket, suljettu`,
    },
  },
  {
    fields: 'OFST350000',
    alone: {
      'non-complex instrument': `non-complex, noncomplex, not complex, nicht komplex, non complexe, non complesso, no complejo,
        niet-complex, okomplicerad, ikke-kompleks`,
      'complex instrument': 'complex, komplex, complexe, complesso, complejo, komplicerad, kompleks',
    },
  },
  {
    fields: 'OFST023810',
    alone: {
      price: 'price return, price index, PR, Kursindex, Preisindex, dividendes non réinvestis',
      performance: 'total return, TR, Performanceindex, dividendes réinvestis',
      'performance net dividends':
        'net total return, total return net, net return, net, NTR, NR, TRN, dividendes nets réinvestis',
      'performance gross dividends':
        'gross total return, total return gross, gross return, gross, GTR, GR, dividendes bruts réinvestis',
    },
  },
  {
    fields: 'OFST351300',
    alone: {
      'Short-term variable NAV MMF': 'short-term VNAV, ST VNAV, VNAV court terme',
      'Standard variable NAV MMF': 'standard VNAV, VNAV standard',
      'Public debt CNAV MMF': 'CNAV, public debt CNAV, PDCNAV',
      'LVNAV MMF': 'LVNAV, low volatility NAV',
    },
  },
  {
    fields: 'OFST010730',
    alone: {
      fundamental: 'fondamentale, fondamental',
      quantitative: 'quant, systematic, quantitativ, quantitatif, quantitativo',
    },
  },
  {
    fields: 'OFST830020',
    alone: {
      Focus: 'Sustainability Focus',
      Improvers: 'Sustainability Improvers',
      Impact: 'Sustainability Impact',
      'Mixed Goals': 'Sustainability Mixed Goals',
    },
    nothing: 'no label, unlabelled',
  },
];
