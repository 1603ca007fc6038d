const CHUNK_BYTES = 1 << 22;

/** A number as XML spells it. SheetJS takes the start of anything else for one: 0 for 0,35. */
export const XML_NUMBER = /\s*[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?\s*/.source;

/** A pattern in which each `<name` and `</name` may have a namespace prefix. */
export const tags = (pattern: string, flags = 'gs'): RegExp =>
  new RegExp(pattern.replace(/(?<!\?)<\/?(?=[a-zA-Z(])/g, '$&(?:\\w+:)?'), flags);

const attributePatterns = new Map<string, RegExp>();

/** The value of a tag's attribute, whatever its prefix. */
export function attribute(tag: string, name: string): string | undefined {
  const pattern = attributePatterns.get(name) ?? new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`, 's');
  attributePatterns.set(name, pattern);
  return pattern.exec(tag)?.[2];
}

/** Edits XML of any size in pieces that end with `end`, and copies it only if something changed. */
export function editXml(xml: Buffer, end: string, edit: (piece: string) => string): Buffer {
  const pieces: Buffer[] = [];
  let changed = false;
  for (let from = 0; from < xml.length; ) {
    const found = xml.indexOf(end, from + CHUNK_BYTES);
    const piece = xml.subarray(from, found < 0 ? xml.length : found + end.length);
    const text = piece.toString('latin1');
    const edited = edit(text);
    changed ||= edited !== text;
    pieces.push(edited === text ? piece : Buffer.from(edited, 'latin1'));
    from += piece.length;
  }
  return changed ? Buffer.concat(pieces) : xml;
}
