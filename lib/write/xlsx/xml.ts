export const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const SPREADSHEET_NS = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
export const RELATIONSHIP_NS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * Markup; what XML forbids or would normalise (control characters but tab and line feed, lone surrogates, two
 * non-characters); and an underscore that a reader would take for the start of such an escape (ECMA-376, 22.9.2.19).
 */
const UNSAFE = /[&<>"\uFFFE\uFFFF\p{Cs}]|[^\P{Cc}\t\n]|_(?=x[0-9A-Fa-f]{4})/gu;

const escapeOf = (character: string): string =>
  ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

export const escaped = (text: string): string => text.replace(UNSAFE, escapeOf);

/** Without `xml:space`, Excel drops white space at either end and beside line breaks. */
export const textElement = (text: string): string =>
  `<t${/^\s|\s$|[\t\n]| {2}/.test(text) ? ' xml:space="preserve"' : ''}>${escaped(text)}</t>`;

/** The relationships of a part, with the ids rId1, rId2 and so on. */
export function relationships(targets: { type: string; path: string }[]): string {
  const items = targets.map(
    ({ type, path }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIP_NS}/${type}" Target="${path}"/>`,
  );
  return `${PROLOG}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join('')}</Relationships>`;
}
