import { Tally } from '../tally';
import { isFootnoteMark, tidyText } from '../tidy';
import { type Attributes, isOn, localName, parseXml } from './xml';

/** ECMA-376 part 1, 22.9.2.19: `_x000D_` is a carriage return. */
const ESCAPE = /_x([\da-f]{4})_/gi;

const escapedCharacter = (_: string, code: string): string => String.fromCharCode(Number.parseInt(code, 16));

/** In XML a line end is a line feed, however it is written. */
export const unescaped = (text: string): string =>
  tidyText(text.includes('_x') ? text.replaceAll('\r\n', '\n').replace(ESCAPE, escapedCharacter) : text);

/** Collects a string's runs. It leaves out readings of Asian text, raised footnote marks, and a part that is struck out. */
export class RichText {
  private kept = '';
  private struckOut = '';
  private run = '';
  private raised = false;
  private struck = false;
  private phonetic = false;
  private inText = false;

  open(name: string, { val }: Attributes): void {
    if (name === 't') this.inText = !this.phonetic;
    else if (name === 'rPh') this.phonetic = true;
    else if (name === 'vertAlign') this.raised = val === 'superscript';
    else if (name === 'strike') this.struck = val === undefined || isOn(val);
  }

  add(text: string): void {
    if (this.inText) this.run += text;
  }

  close(name: string): void {
    if (name === 't') this.inText = false;
    else if (name === 'rPh') this.phonetic = false;
    else if (name === 'r') this.endRun();
  }

  /** The text so far. The next string can follow. */
  take(): string {
    this.endRun();
    const text = unescaped(this.kept) || unescaped(this.struckOut);
    this.kept = this.struckOut = '';
    return text;
  }

  private endRun(): void {
    if (this.struck) this.struckOut += this.run;
    else if (!this.raised || this.kept === '' || !isFootnoteMark(this.run)) this.kept += this.run;
    this.run = '';
    this.raised = this.struck = false;
  }
}

export function sharedStringsIn(xml: Buffer): string[] {
  const strings: string[] = [];
  const text = new RichText();
  const tally = new Tally();
  parseXml(xml, {
    onopentag: (tag, attributes) => text.open(localName(tag), attributes),
    ontext: (piece) => text.add(piece),
    onclosetag(tag) {
      const name = localName(tag);
      if (name !== 'si') return text.close(name);
      tally.addWorkbookCells(1);
      strings.push(text.take());
    },
  });
  return strings;
}
