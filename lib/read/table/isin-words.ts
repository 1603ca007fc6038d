// The words in a header that say which of a row's ISINs a column is about. They match small letters without accents.

const words = (list: string): RegExp => new RegExp(`^(?:${list.trim().split(/\s+/).join('|')})$`);

export const ACCUMULATING = words(`acc accum\\w* acum\\w* thes thesaur\\w* cap capi capitali[sz]\\w* kapitali\\w* ack
  ackum\\w* akk akkum\\w* akumul\\w* herbeleg\\w* reinv\\w* kasvu\\w* growth`);
export const DISTRIBUTING =
  words(`dis dist distr distrib\\w* inc income aus auss aussch\\w* uitker\\w* utd utdel\\w* udl
  udlod\\w* udbyttebet\\w* dystryb\\w* dywidend\\w* tuotto\\w* reparto payout`);

/** Those of the words above that may also name a fund's strategy or size. */
export const NOT_ONLY_POLICY = words('growth income cap');

/** Other differences between the share classes of one fund. A capital letter or a currency is one too. */
export const CLASS_KIND = words(`retail privat\\w* particulier\\w* minorista\\w* inst insti\\w* istituzional\\w* clean
  hedged unhedged (un|ab)?gesichert\\w* couvert\\w* copert\\w* cubiert\\w*`);

/** The two sides of a merger. */
export const MERGER_SIDE =
  words(`merging merged receiving absorb\\w* absorv\\w* assorb\\w* surviving continuing transferring
  acquiring acquired ubertragend\\w* ubernehmend\\w* aufnehmend\\w* untergehend\\w* abgebend\\w* incorpora(nt|t|d)[aeio]s?
  fusionn?[eao]\\w* ricevent\\w* verdwijnend\\w* verkrijgend\\w* ontvangend\\w* overlatande overtagande overdragende
  overtakende ophorende fortsaettende przejmowan\\w* przejmujac\\w* sulautuva\\w* vastaanottava\\w*`);

/** Before and after a change of ISIN. */
export const FORMER = words(`old former previous alt(e[rs]?)? bisherig\\w* ancien\\w* vecchi[oa] precedente anterior
  antigu?[oa] oude? gammal\\w* gammel\\w* tid(l)?ig[ae]re star[yae] vanha`);
export const CURRENT = words('new neu(e[rs]?)? nouve\\w* nuov[oa] nuev[oa] nov[oa] nieuwe? ny(tt?|a|e)? now[yae] uusi');

/** Something that a fund refers to, which is no share class of the list. */
export const REFERENCE =
  words(`\\w*benchmark\\w* bm bmk \\w*ind(ex|ice|eks)\\w* referen\\w* riferimento underlying basiswert
  jacent sottostante subyacente master peer holding\\w* constituent\\w* parent umbrella`);

/** Words that tell no ISIN from another. */
export const FILLER =
  words(`isins? codes? codice codigo kod nr no number nummer funds? fonds? fondo fundo fundusz\\w* sub subfund
  teilfonds compartiment comparto shares? class(es?)? clase klasse anteils?klasse anteile? parts? of the des der de du del di`);

/** Facts in which any two share classes differ, so that one column cannot speak for both. */
export const OF_ONE_CLASS =
  /wkn|valor|sedol|cusip|ticker|bloomberg|reuters|\bric\b|symbol|\bnav\b|\bvl\b|liquidati|price|preis|kurs|prix|prezzo|precio|class|klass|clase|distri|aussch|ertrag|income|divid|revenu|provent|yield|rendi|launch|incep|aufl(age|egung)|lan[cz]|creation/;
