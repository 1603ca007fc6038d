import { nextInColumn } from '../grid';
import { aligned, type Line, type Phrase, phrasesOf } from '../layout';
import { median } from '../sequences';
import { isLabel, suits } from './labels';

export const level = (a: Phrase, b: Phrase): boolean => Math.abs(a.y - b.y) < 0.75 * Math.max(a.size, b.size);

const hasFigure = (text: string): boolean => /\d{2}|%$/.test(text.replace(/\(.*\)/, ''));

export const looksLikeLabel = ({ text }: Phrase): boolean => isLabel(text) && !hasFigure(text);

/** What stands next to what on a page of panels, tables and charts. */
export class Page {
  constructor(readonly lines: Line[]) {}

  /** The phrases up to so many ems above and below. */
  near(phrase: Phrase, ems: number): Phrase[] {
    return phrasesOf(this.lines.filter((line) => Math.abs(line.y - phrase.y) < ems * phrase.size));
  }

  rightOf(phrase: Phrase): Phrase | undefined {
    const others = this.near(phrase, 2).filter((other) => other.x > phrase.right - 1 && level(other, phrase));
    return others.sort((a, b) => a.x - b.x)[0];
  }

  under(phrase: Phrase): Phrase | undefined {
    const next = nextInColumn(phrase, this.near(phrase, 2.6), 2.6);
    return next && (aligned(next, phrase) || Math.abs(next.x - phrase.x) < phrase.size) ? next : undefined;
  }

  /** The phrase to the right of a label, unless it is another label or lies in the next panel. */
  valueRightOf(label: Phrase): Phrase | undefined {
    const next = this.rightOf(label);
    if (!next || this.areHeaders(label, next)) return undefined;
    if (next.x - label.right < 2 * label.size) return next;
    const rows = this.near(label, 6).filter((other) => other !== label && Math.abs(other.x - label.x) < 2);
    const panelEdge = median(rows.flatMap((row) => this.rightOf(row)?.right ?? [])) ?? Number.POSITIVE_INFINITY;
    return next.x > panelEdge || /:(?!\d|\/\/)/.test(next.text) || this.hasOwnValue(next) ? undefined : next;
  }

  /** The other headers of the table whose column this label heads. */
  fellowHeaders(label: Phrase): Phrase[] {
    return this.near(label, 0.3).filter((other) => other !== label && this.areHeaders(label, other));
  }

  /** Words over the columns of a table: set like each other and unlike the line below, or three labels in a row. */
  private areHeaders(label: Phrase, next: Phrase): boolean {
    const [below, nextBelow] = [this.under(label), this.under(next)];
    if (!below) return false;
    const isSetApart = label.style === next.style && below.style !== label.style && below.style === nextBelow?.style;
    if (isSetApart && level(below, nextBelow) && !hasFigure(next.text)) return true;
    const row = this.near(label, 0.3);
    const third = [row[row.indexOf(label) - 1], row[row.indexOf(next) + 1]].filter((it) => it !== label && it !== next);
    return looksLikeLabel(next) && third.some((it) => it && looksLikeLabel(it)) && !looksLikeLabel(below);
  }

  /** A value may use a label's words, as "Acme Asset Management" does, but has no figure of its own. */
  private hasOwnValue(phrase: Phrase): boolean {
    if (!looksLikeLabel(phrase) || phrase.text.split(' ').length > 4) return false;
    const own = [this.under(phrase), this.rightOf(phrase)];
    return own.some((value) => value && /^[\d A-Z.,'’%/-]+$/.test(value.text) && suits(phrase.text, value.text));
  }
}
