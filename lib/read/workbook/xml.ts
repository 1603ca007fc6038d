import { StringDecoder } from 'node:string_decoder';
import { type Handler, Parser } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

const CHUNK_BYTES = 1 << 20;

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** An XML boolean. */
export const isOn = (value: string | undefined): boolean => /^(?:1|true)$/i.test(value ?? '');

/** Parses UTF-8 XML of any size, without making one string of it. */
export function parseXml(xml: Buffer, handler: Partial<Handler>): void {
  const parser = new Parser(handler, { xmlMode: true });
  const decoder = new StringDecoder();
  for (let at = 0; at < xml.length; at += CHUNK_BYTES) parser.write(decoder.write(xml.subarray(at, at + CHUNK_BYTES)));
  parser.end();
}

/** Visits each element of a small part, with its parent. Names come without their prefix. */
export function eachElement(xml: Buffer, visit: (name: string, attributes: Attributes, parent?: string) => void): void {
  const open: string[] = [];
  parseXml(xml, {
    onopentag(tag, attributes) {
      visit(localName(tag), attributes, open.at(-1));
      open.push(localName(tag));
    },
    onclosetag: () => open.pop(),
  });
}
