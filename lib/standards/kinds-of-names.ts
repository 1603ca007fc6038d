const anyWordOf = (words: string): string => `(?<!\\p{L})(?:${words.trim().split(/\s+/).join('|')})(?!\\p{L})`;

/** Legal forms and trade words, which a firm's name has and a person's doesn't. */
const OF_FIRMS =
  anyWordOf(`Ltd Limited LL[CP] Inc plc GmbH AG KG AB ASA? Oyj? S\\.?A\\.?S? S\\.?p\\.?A SGR SGIIC [BN]\\.?V A/S
  AM IM Asset Invest\\p{L}* Management Managers Partners Advis\\p{L}+ \\p{L}*Bank\\p{L}* Gestion Group Trust`);

export const FIRM_NAME = new RegExp(`${OF_FIRMS}|${anyWordOf('Capital Fond\\p{L}* Funds?')}`, 'iu');

/** Common given names. Those that well-known firms begin with (Charles, Edmond, Julius, William) are left out. */
const GIVEN_NAMES =
  anyWordOf(`Adam Alain Alberto Alessandro Alex Alexander Alexandre Álvaro Ana Anders Andrea Andreas Andrew
  Angelica Ann Anna Anne Anthony Antoine Antonio Arnaud Ben Bernd Bo Brian Bruno Carl Carlo Carlos Caroline Catherine
  Chris Christian Christine Christoph Christophe Christopher Claire Claudia Daniel David Didier Dirk Elena Elizabeth Emma
  Emmanuel Eric Erik Eva Fabio Fernando Francesco Francisco François Frank Frédéric Fredrik Gary George Giovanni Giuseppe
  Guillaume Hans Helen Henrik Ian Isabelle Jacob James Jan Jason Javier Jean Jeff Jens Jeroen Johan John Jonas Jonathan
  Jorge José Juan Juha Julia Julien Jürgen Karin Kevin Klaus Lars Laura Laurent Luca Luis Magnus Manuel Marc Marco Maria
  Marie Mark Markus Martin Massimo Mats Matteo Matthew Matthias Michael Michel Miguel Mika Mike Mikko Morten Nick Nicolas
  Niklas Ole Oliver Olivier Pablo Paolo Pascal Patrick Paul Pedro Per Peter Philip Philippe Pierre Pieter Rafael Ralf
  Richard Robert Roberto Sabine Sarah Scott Sebastian Simon Sophie Stefan Stefano Stephan Stéphane Stephen Steve Steven
  Susan Sven Thierry Thomas Tim Tobias Tom Vincent Wolfgang`);

export const PERSON_NAME = new RegExp(`^(?!.*${OF_FIRMS})(?:(?:Dr|Mr|Mr?s)\\.? )?${GIVEN_NAMES}[ -]\\p{L}`, 'iu');

/** What funds are sorted by: an asset class, a region or a style. Stems count inside a compound too. */
const OF_CATEGORIES = `equit bond income money multi.?asset mixed balanced allocation alternative commodit sector themat
  global world international europ emerging asia americ nordic aktie renten misch geldmarkt branche actions obligat
  monétaire diversifi azionar obbligaz bilanciat renta mixto aandelen aksje rente obligasjon kombinasjon pengemarked
  bransje norsk ränte bland svensk dansk osake korko yhdistelmä`;

const REGIMES = 'UCITS|OPCVM|OGAW|OICVM|AIF|FIA|FIVG|ET[FCNP]s?';

export const CATEGORY_NAME = new RegExp(
  `^(?:${REGIMES})$|^(?!.*${OF_FIRMS}).*(?<!\\p{L})(?:${OF_CATEGORIES.split(/\s+/).join('|')})`,
  'iu',
);

/** An umbrella's name ends in its legal form, or in a plural. */
export const UMBRELLA_NAME = /\b(?:SICAV|ICAV|ICVC|OEIC|plc|Funds)$/i;

const OF_CLASSES =
  anyWordOf(`[\\p{L}\\d]{1,3}(?!\\d) Class Classe Klasse Shares? Units? UCITS Dist Accumulat\\p{L}+ Distribut\\p{L}+ Income
  Hedged Unhedged Institutional Retail Investor`);

/** "Class A USD Acc" has a word for nothing but the class, however many words it has. */
export const MORE_THAN_A_CLASS = `(?!(?:${OF_CLASSES}[\\s()-]*){1,12}$)`;

const CLASS_WORD = `\\p{Lu}{1,3}\\d{0,2}|\\p{Lu}\\p{Ll}?\\d?|\\d\\p{Lu}?|[hH]?(?:EUR|USD|GBP|CHF)[hH]?|[Aa]cc\\p{L}*|[Dd]is(?:t\\p{L}*)?|Inc(?:ome)?|DIST|HEDGED|Cap|Thes\\p{L}*|Aus(?:sch\\p{L}*)?|[Hh]edged|Hdg|Unhedged|Class|Classe|Clase|Klasse|Parts?|Serie|Tranche|Shares?|Units?|Inst\\p{L}*|Retail|Investor`;

/** What a share class's name adds to its fund's: the " I USD (Acc)" of "Birch Asia I USD (Acc)". */
export const CLASS_SUFFIX = new RegExp(
  `(?<=\\S\\s+\\S{2,40})(?:[\\s(),/–-]{1,4}(?!ET[FCNP]|US\\b|UK\\b)(?:${CLASS_WORD})(?![\\p{L}\\d])){1,8}(?: \\p{Ll}+)?[).]?$`,
  'u',
);

/** Most markets' codes begin with X. Other codes of four letters are as likely a fund's symbol on the exchange. */
export const LIKELY_MIC = /^(?:X[A-Z\d]{3}|ETFP|MTAA|ARCX|BAT[ES]|CHIX|CEUX|TGAT|AQ[A-Z]{2})$/;

export const EXCHANGE_NAME =
  /exchange(?![ -]traded)|b[oöø]e?rs|bourse|bolsa|beurs|giełda|euronext|xetra|equiduct|aquis|gettex|tradegate|etf ?plus|nasdaq|nyse|cboe|london|frankfurt|stuttgart|milan|paris|amsterdam|z[uü]rich|madrid|stockholm|brussel|bruxelles|warsaw|\b(?:LSE|SIX|GPW|BME|TSX|ASX)\b/i;

/** Insurers, brokers and platforms sell funds. Their groups' asset managers run them. */
export const SELLER_NAME =
  /^(?!.*(?:asset|invest|gestion|\b[AI]M\b|fond|fund|\bSGR\b|\bTFI\b)).*(?:leben|versicher|vorsorge|insuran|assur|assicura|seguros|verzeker|f[öo]rs[äi]kr|vakuutus|ubezpiecz|życie|pensi[oó]n|broker|platt?form|\b(?:life|vie|vita|vida|leven|liv)\b)/i;

export const INDEX_PROVIDER_NAME =
  /^(?:MSCI|FTSE|S&P|STOXX|Solactive|Bloomberg|Markit|iBoxx|ICE|Nasdaq|Russell|Dow Jones)(?:[ /].{1,22})?$/i;

/** Several firms in one cell. A legal form after a comma is part of one name. */
export const SEVERAL_FIRMS =
  /[,;|\n]\s*(?!(?:Inc|Ltd|Limited|LL[CP]|plc|SGIIC|SGOIC|Sociedad\p{L}*|Luxembourg|\p{L}+ Branch)\b)\p{Lu}\p{L}{2}/u;
