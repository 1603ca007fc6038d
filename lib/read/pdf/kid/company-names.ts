/** Words that the names of managers and banks go on with. */
const TRADE =
  '(?:Asset|Invest\\p{L}*|Manage\\p{L}*|Gestion|Financ\\p{L}*|Capital|Partners|Advis[eo]rs|Services|Bank|Banque|AM|IM|International|Europe|France|Luxembourg)';
const LEGAL_FORM =
  '(?:Limited|Ltd\\.?|plc|LLP|AG|GmbH(?: & Co\\. KG)?|mbH|AB|ASA?|A/S|Oyj?|SAS?|SE|S\\.A\\.(?:[SU]\\.)?|S\\. ?à\\.? ?r\\. ?l\\.|[BN]\\.V\\.|S\\.p\\.A\\.)';
/** The words of a proper name: those with a capital, and the small words and brackets that companies have in theirs. */
const WORDS = [
  'S\\. ?à\\.? ?r\\. ?l\\.|plc|mbH|[a-z](?:\\.[a-z])+\\.?',
  "(?:[dl]['’]|\\p{Ll}(?=\\p{Lu}))?[\\p{Lu}\\d][\\p{L}\\d.&'’/-]*",
  "&|(?:(?:et )?(?:de la|des?|du)|et|of|and|und|für|di|van)(?= (?:l['’])?\\p{Lu})",
  '\\(\\p{Lu}\\p{L}+\\)',
  '\\p{Ll}{4,}(?= Asset| Investment)',
];
/** What follows a name on its line without any punctuation: another label, an address, a description, the parent. */
const NEXT_ITEMS = [
  `(?:^| )(?:\\p{L}+|(?!${TRADE} )\\p{Lu}\\p{L}+ \\p{Ll}{4,}) ?:`,
  '(?:^| )(?:Code )?(?:LEI|ISIN|Site|SITE|Website|T[eé]l|Appele[rz]|Veuillez|Call)\\b',
  ' \\d+(?:-\\d+)?,? \\p{L}',
  ' Société (?:[Aa]nonyme|de|par)\\b| Gr(?:oupe|uppo|upo) ',
];

const NAME = new RegExp(
  `^(?:(?:${WORDS.join('|')})(?:,? (?=Limited|Ltd|SG[IO]IC|S\\.? ?A\\.? ?U?\\b)| |(?=[,;)])|$))+`,
  'u',
);
const NEXT_ITEM = new RegExp(`(?:${NEXT_ITEMS.join('|')}).*`, 'u');
const UP_TO_FORM = new RegExp(`^.*? ${LEGAL_FORM}(?=\\.? |\\.?$)`);
const WRAPPED = new RegExp(`\\n(?=(?:(?:${TRADE}|${LEGAL_FORM}) ?){1,3}(?:$|[,.(\\n]))`, 'u');
const ENDS_IN_TRADE = new RegExp(` (?:${TRADE}|${LEGAL_FORM})$`, 'iu');

/** The name that a text opens with. It goes on in the next line only with one of the trade's words. */
export function companyAt(text: string): string {
  const [line = ''] = text.trimStart().replace(WRAPPED, ' ').split('\n');
  const words = NAME.exec(line.replace(NEXT_ITEM, ''))?.[0].trim() ?? '';
  return UP_TO_FORM.exec(words)?.[0] ?? words.replace(/(?<=\p{L}{2})\.(?: .*)?$/u, '');
}

/** Whether it ends as a manager's or a bank's name does. An umbrella fund has a legal form too. */
export const isCompany = (name: string): boolean =>
  ENDS_IN_TRADE.test(name.replace(/ \(.*\)$/, '')) && !/\b(?:SICAV|Funds? plc|Series)\b/i.test(name);
