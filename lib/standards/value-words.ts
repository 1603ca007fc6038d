// Words for values that more than one standard has. Phrases are separated by commas.

export const MONTHLY = `monthly, month, every month, once a month, monatlich, mensuel, mensuelle, mensuellement, mensile, mensilmente,
  mensual, mensualmente, maandelijks, månadsvis, månatlig, månatligen, månedlig, månedligt, månedsvis, kuukausittain,
  monatl, mtl, per maand, 12x p.a., miesięcznie, mensal`;

export const QUARTERLY = `quarterly, quarter, qtly, qtrly, every quarter, four times a year, every three months, vierteljährlich,
  quartalsweise, quartalsmäßig, Quartal, trimestriel, trimestrielle, trimestriellement, trimestrale, trimestralmente,
  trimestral, per kwartaal, kwartaal, driemaandelijks, kvartalsvis, kvartalsvist, kvartal, neljännesvuosittain,
  qtr, vierteljährl, 4x p.a., 4x jährlich, 4 x jährlich, kwartalnie`;

export const TWICE_A_YEAR = `twice a year, twice yearly, half-year, half-yearly, semi-annual, semi-annually, semiannual, semiannually,
  bi-annual, bi-annually, biannual, biannually, every six months, six-monthly, halbjährlich, zweimal jährlich, semestriel,
  semestrielle, semestriellement, semestrale, semestralmente, semestral, halfjaarlijks, halvårsvis, halvårlig,
  halvårligt, puolivuosittain, twice per year, halbj, halbjährl, per halfjaar, 2x p.a., 2x jährlich, 2 x jährlich, półrocznie`;

export const ANNUALLY = `annually, annual, yearly, once a year, every year, jährlich, einmal jährlich, annuel, annuelle, annuellement,
  annuale, annualmente, anual, anualmente, jaarlijks, årligen, årlig, årligt, årsvis, vuosittain,
  once per year, jährl, per jaar, 1x p.a., 1x jährlich, 1 x jährlich, rocznie`;

export const ACCUMULATING = `accumulating, accumulation, accumulate, accumulated, accumulative, acc, accum, capitalising, capitalizing,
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
  capitalização, acumulada, acumulados, acumuladas, capitalizado, reinvertido, accumulato, capitalisée, akumulacyjny,
  akumulacyjna, akumulacyjne, akumulujący, akumulacja, reinwestowana`;

export const DISTRIBUTING = `distributing, distribution, distributed, distribute, distributes, distributive, dist, distr, dis, paid out,
  pay-out, payout, paying, ausschüttend, ausschüttende, ausschüttender, Ausschüttung, aussch, distribuant, distribuante,
  distributif, distribué, distribuzione, distribución, reparto, distributie, distribuerend, uitkerend, dividenduitkerend,
  utdelande, utdelning, udloddende, udbyttebetalende, utbyttebetalende, utdelende, tuotto-osuus,
  pays dividends, dividend paying, reparte dividendos, distribuiti, distribuito, distribués, distribuidos, Ausschütter, ausgeschüttet, uitgekeerd, tuotto-osuudet,
  distrib, distri, income units, income shares, cash dividend, ausschütt, Ausschüttungsfonds, distributiva, distributivo,
  uitkeren, udlodning, distribuição, distribuido, distribuida, distribuidas, repartido, distribuita,
  distribuée, dywidendowy, dywidendowa, dywidendowe, dystrybucyjny, dystrybucyjna, dystrybuujący, dystrybucja, wypłacana,
  wypłata dywidendy, wypłata dochodu, z dywidendą, wypłacający`;

export const INCOME = {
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

export const UCITS = `UCITS, OGAW, OPCVM, OICVM, ICBE, UCITS-fond, värdepappersfond, harmonised, armonizzato, armonizado,
  richtlinienkonform`;

export const ALTERNATIVE =
  'AIF, AIFs, AIFMD, FIA, abi, NURS, alternative investment fund, alternativer Investmentfonds, specialfond';

export const NONE = 'none, nil, keine, aucune, néant, nessuna, ninguna, geen, ingen';
