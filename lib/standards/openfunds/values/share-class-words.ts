import { ACCUMULATING, DISTRIBUTING, HEDGED, INCOME, UNHEDGED } from '../../value-words';
import type { ListWords } from '../../values';

export const SHARE_CLASS_WORDS: ListWords[] = [
  {
    fields: 'OFST020400',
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
  { fields: 'OFST023552', nothing: ACCUMULATING },
  {
    fields: 'OFST020261',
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
    fields: 'OFST010211',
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
    fields: 'OFST020545',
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
    fields: 'OFST023100',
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
    fields: 'OFST062045',
    alone: {
      planned: 'geplant, prévu, previsto, gepland, planerad',
      active: 'listed, trading, notiert, gelistet, coté, quotato, cotizado, genoteerd, noterad, noteret',
      suspended: 'halted, ausgesetzt, suspendu, sospeso, suspendido, opgeschort, suspenderad',
      delisted: 'de-listed, dekotiert, delistet, radié, revocato, excluido, avnoterad, afnoteret',
    },
  },
  {
    fields: 'OFST401002',
    alone: {
      'single pricing': 'single, single priced, single price, swinging single, single swinging, prix unique',
      'dual pricing': 'dual, dual priced, dual price, bid/offer',
    },
  },
  {
    fields: 'OFST401003',
    alone: {
      'no swing NAV': 'no, n, nein, non, none, no swing, no swing pricing, kein Swing Pricing',
      'full swing NAV': 'full, full swing, full swing pricing, vollständig, Vollswing',
      'partial swing NAV': 'partial, partial swing, partial swing pricing, semi swing, teilweise, partiel, Teilswing',
    },
  },
  { fields: 'OFST451160', alone: { 'no high water mark': 'no, n, nein, non, none, no HWM' } },
  {
    fields: 'OFST451105',
    alone: { absolute: 'fixed, absolut, fix, absolu, assoluto', benchmark: 'relative, index, relativ, indice' },
  },
  {
    fields: 'OFST6030XX OFST6031XX',
    alone: {
      yes: 'registered, authorised, authorized, approved, zugelassen, registriert, enregistré, autorisé, registrato, registrado, geregistreerd',
      res: `restricted, qualified investors, qualified investors only, institutional only, professional only, eingeschränkt,
        qualifizierte Anleger, restreint, limitato, restringido, beperkt`,
      no: 'not registered, unregistered, nicht zugelassen, nicht registriert, non enregistré, non registrato, no registrado',
    },
  },
  {
    fields: 'OFST809015',
    alone: {
      yes: 'reporting, reporting fund, UK reporting, UKRS, granted, approved',
      no: 'non-reporting, not reporting, non-reporting fund',
    },
  },
];
