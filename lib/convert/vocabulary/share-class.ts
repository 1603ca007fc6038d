import type { ListWords } from './list-words';
import { ANNUALLY, MONTHLY, QUARTERLY, TWICE_A_YEAR } from './synonyms';

const ACCUMULATING = `accumulating, accumulation, accumulate, accumulated, accumulative, acc, accum, capitalising, capitalizing,
  capitalisation, capitalization, capitalised, capitalized, reinvesting, reinvested, reinvestment, reinvest, roll-up,
  non-distributing, no distribution, no distributions, no dividend, thesaurierend, thesaurierende, thesaurierender,
  Thesaurierung, thesauriert, thes, Wiederanlage, vollthesaurierend, nicht ausschüttend, capitalisant, capitalisante, capi,
  accumulazione, accumulo, capitalizzazione, acumulación, capitalización, acumulativo, kapitalisatie,
  kapitalisering, kapitaliserend,
  herbeleggend, herbelegging, accumulerend, ackumulerande, återinvesterande, icke-utdelande, ej utdelande, akkumulerende,
  ikke udloddende, kasvuosuus, capitalizzati, capitalizzato, accumulati, reinvestiti, capitalisé, capitalisés, réinvestis,
  reinvertidos, acumulado, Thesaurierer, Vollthesaurierer, reinvesterende, kasvuosuudet,
  accu, accumulates, reinvests, re-invested, re-investing, thesaur, Thesaurierungsfonds, wiederanlegend, reinvestimento,
  reinversión, acumulativa, herbeleggen, accumulatie, återinvesterar, akkumulering, acumulação,
  capitalização`;

const DISTRIBUTING = `distributing, distribution, distributed, distribute, distributes, distributive, dist, distr, dis, paid out,
  pay-out, payout, paying, ausschüttend, ausschüttende, ausschüttender, Ausschüttung, aussch, distribuant, distribuante,
  distributif, distribué, distribuzione, distribución, reparto, distributie, distribuerend, uitkerend, dividenduitkerend,
  utdelande, utdelning, udloddende, udbyttebetalende, utbyttebetalende, utdelende, tuotto-osuus,
  pays dividends, dividend paying, reparte dividendos, distribuiti, distribuito, distribués, distribuidos, Ausschütter, ausgeschüttet, uitgekeerd, tuotto-osuudet,
  distrib, distri, income units, income shares, cash dividend, ausschütt, Ausschüttungsfonds, distributiva, distributivo,
  uitkeren, udlodning, distribuição`;

const INCOME = {
  accumulating: 'cap, c, growth, kasvu, thesaurant',
  distributing: `distribution et/ou report, income, inc, d, dividend, udbytte, utbytte, tuotto, ${MONTHLY}, ${QUARTERLY}, ${TWICE_A_YEAR}, ${ANNUALLY}`,
};

export const HEDGED = `hedged, currency hedged, hdg, abgesichert, währungsgesichert, währungsbesichert, gehedgt, couvert, couverte, coperto,
  coperta, cubierto, cubierta, afgedekt, valutasäkrad, säkrad, valutasikret, afdækket, valuuttasuojattu, gehedged,
  con copertura, con cobertura, avec couverture`;

export const UNHEDGED = `unhedged, not hedged, non-hedged, un-hedged, no hedge, no hedging, ungesichert, nicht abgesichert,
  nicht währungsgesichert, non couvert, non couverte, non coperto, non coperta, no cubierto, no cubierta, sin cobertura,
  niet afgedekt, osäkrad, ej valutasäkrad, usikret, ikke valutasikret, suojaamaton, nicht gehedgt, sans couverture,
  senza copertura, niet gehedged`;

export const SHARE_CLASS_WORDS: ListWords[] = [
  {
    openfunds: 'OFST020400',
    within: { accumulating: ACCUMULATING, distributing: DISTRIBUTING },
    alone: {
      ...INCOME,
      'accumulating & distributing': `mixed, both, acc/dist, acc/inc, C/D, accumulating/distributing, distributing & accumulating,
        accumulating or distributing, capitalisation and/or distribution, accumulation and/or distribution,
        accumulating and/or distributing, teilthesaurierend, ausschüttend und thesaurierend, mixte, capitalisation et distribution,
        capitalisation et/ou distribution, capitalisation/distribution, misto, mista, mixto, mixta, gemengd`,
    },
    nothing: 'no income',
  },
  {
    emt: '00047',
    within: { N: ACCUMULATING, Y: DISTRIBUTING },
    alone: { N: INCOME.accumulating, Y: INCOME.distributing },
  },
  { openfunds: 'OFST023552', nothing: ACCUMULATING },
  {
    openfunds: 'OFST020261',
    within: {
      yes: HEDGED,
      no: UNHEDGED,
      'yes, full NAV hedge': 'NAV hedge, NAV hedged, full NAV hedge, fully hedged',
      'yes, partial NAV hedge': 'partial NAV hedge, partially hedged, partial hedge, teilweise abgesichert',
      'yes, multi-currency hedge': 'multi-currency hedge, multi-currency hedged',
    },
    alone: { no: 'none, keine, aucune' },
  },
  {
    openfunds: 'OFST010211',
    within: {
      yes: HEDGED,
      no: UNHEDGED,
      'yes, full portfolio hedge': 'full portfolio hedge, fully hedged',
      'yes, partial hedge': 'partial hedge, partially hedged, teilweise abgesichert',
      'yes, currency overlay': 'currency overlay, overlay',
    },
    alone: { no: 'none, keine, aucune' },
  },
  {
    openfunds: 'OFST020545',
    alone: {
      projected: 'planned, in planning, geplant, en projet, pianificato, previsto, gepland, planerad',
      'to be launched':
        'not yet launched, not launched, unlaunched, pre-launch, pending launch, noch nicht aufgelegt, à lancer, non lancé',
      'offering period':
        'subscription period, initial offer period, Zeichnungsfrist, Zeichnungsphase, période de souscription, in collocamento',
      active:
        'open, alive, vivant, vivante, en vie, ouvert, aufgelegt, in essere, lancé, en activité, operativo, vigente',
      dormant: 'ruhend, dormante, en sommeil, dormiente, slapend, vilande, hvilende',
      'in liquidation': `liquidating, winding up, in Abwicklung, in Auflösung, en liquidation, in liquidazione, en liquidación,
        in liquidatie, under avveckling, under afvikling, under avvikling`,
      terminated: `liquidated, merged, dissolved, matured, wound up, liquidiert, aufgelöst, fusioniert, verschmolzen, liquidé, dissous,
        fusionné, absorbé, liquidato, estinto, liquidado, disuelto, geliquideerd, opgeheven, avvecklad, avslutad, afviklet,
        avviklet, lakkautettu, dead, obsolete, dissoute, fuso, fusionado, gefuseerd, fusionerad, fusioneret, fusjonert,
        sulautunut, beendet`,
    },
  },
  {
    openfunds: 'OFST023100',
    alone: {
      open: 'open for subscription, open to all investors, offen, geöffnet, ouvert, ouverte, aperto, abierto, öppen, åben, åpen, avoin',
      'soft closed':
        'soft close, soft closing, softclosed, closed to new investors, für Neuanleger geschlossen, fermé aux nouveaux investisseurs',
      'hard closed':
        'hard close, hard closing, hardclosed, closed for subscription, closed to subscriptions, Ausgabe eingestellt, fermé aux souscriptions',
      'closed for redemption': 'closed to redemptions, redemptions suspended, Rücknahme ausgesetzt, fermé aux rachats',
      'closed for subscription and redemption':
        'dealing suspended, Ausgabe und Rücknahme ausgesetzt, fermé aux souscriptions et aux rachats',
    },
  },
  {
    openfunds: 'OFST062045',
    alone: {
      planned: 'geplant, prévu, previsto, gepland, planerad',
      active: 'listed, trading, notiert, gelistet, coté, quotato, cotizado, genoteerd, noterad, noteret',
      suspended: 'halted, ausgesetzt, suspendu, sospeso, suspendido, opgeschort, suspenderad',
      delisted: 'de-listed, dekotiert, delistet, radié, revocato, excluido, avnoterad, afnoteret',
    },
  },
  {
    openfunds: 'OFST401002',
    alone: {
      'single pricing': 'single, single priced, single price, swinging single, single swinging, prix unique',
      'dual pricing': 'dual, dual priced, dual price, bid/offer',
    },
  },
  {
    openfunds: 'OFST401003',
    alone: {
      'no swing NAV': 'no, n, nein, non, none, no swing, no swing pricing, kein Swing Pricing',
      'full swing NAV': 'full, full swing, full swing pricing, vollständig, Vollswing',
      'partial swing NAV': 'partial, partial swing, partial swing pricing, semi swing, teilweise, partiel, Teilswing',
    },
  },
  { openfunds: 'OFST451160', alone: { 'no high water mark': 'no, n, nein, non, none, no HWM' } },
  {
    openfunds: 'OFST451105',
    alone: { absolute: 'fixed, absolut, fix, absolu, assoluto', benchmark: 'relative, index, relativ, indice' },
  },
  {
    openfunds: 'OFST6030XX OFST6031XX',
    alone: {
      yes: 'registered, authorised, authorized, approved, zugelassen, registriert, enregistré, autorisé, registrato, registrado, geregistreerd',
      res: `restricted, qualified investors, qualified investors only, institutional only, professional only, eingeschränkt,
        qualifizierte Anleger, restreint, limitato, restringido, beperkt`,
      no: 'not registered, unregistered, nicht zugelassen, nicht registriert, non enregistré, non registrato, no registrado',
    },
  },
  {
    openfunds: 'OFST809015',
    alone: {
      yes: 'reporting, reporting fund, UK reporting, UKRS, granted, approved',
      no: 'non-reporting, not reporting, non-reporting fund',
    },
  },
];
