import { Tally } from '../tally';
import { isFootnoteMark } from '../tidy';
import { editXml } from './xml';

// What SheetJS leaves out when it reads an OpenDocument spreadsheet's content.xml.

const PERCENT_STYLE =
  '<number:percentage-style style:name="percent"><number:number number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>' +
  '<style:style style:name="percentCell" style:family="table-cell" style:data-style-name="percent"/>';

const PERCENT_CELL = /<table:table-cell([^<>]*office:value-type="percentage"[^<>]*)>/g;

/** A percentage often has its format from its column, where SheetJS does not look; this gives each cell its own. */
export function withPercentStyles(content: Buffer): Buffer {
  if (!content.includes('office:value-type="percentage"')) return content;
  const styled = content
    .toString('latin1')
    .replace('<office:body>', `${PERCENT_STYLE}$&`)
    .replace(
      PERCENT_CELL,
      (_, attributes: string) =>
        `<table:table-cell table:style-name="percentCell"${attributes.replace(/ table:style-name="[^"]*"/, '')}>`,
    );
  return Buffer.from(styled, 'latin1');
}

const RAISED_STYLE = /style:name="([^"]*)"[^<>]*>\s*<style:text-properties[^<>]*text-position="(?:super|[1-9])/g;
const LATER_SPAN = /(?<!<text:p>)<text:span text:style-name="([^"]*)">([^<]*)<\/text:span>/g;

export function withoutRaisedSpans(content: Buffer): Buffer {
  if (!content.includes('text-position="') || !content.includes('<text:span')) return content;
  const xml = content.toString('latin1');
  const raised = new Set(Array.from(xml.matchAll(RAISED_STYLE), ([, name]) => name));
  const kept = (span: string, style: string, text: string): string =>
    raised.has(style) && isFootnoteMark(text) ? '' : span;
  return Buffer.from(xml.replace(LATER_SPAN, kept), 'latin1');
}

/** For each sheet in order, whether its style hides it. */
export function hiddenSheets(content: Buffer): boolean[] {
  if (!content.includes('table:display="false"')) return [];
  const xml = content.toString('latin1');
  const hiding = xml.matchAll(/style:name="([^"]*)"[^<>]*>\s*<style:table-properties[^<>]*table:display="false"/g);
  const styles = new Set(Array.from(hiding, ([, name]) => name));
  return Array.from(xml.matchAll(/<table:table [^<>]*>/g), ([tag]) =>
    styles.has(/table:style-name="([^"]*)"/.exec(tag)?.[1]),
  );
}

export function countOds(content: Buffer): void {
  const tally = new Tally();
  const repeats = (tag: string): number => Number(/-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
  let [rows, values] = [1, 0];
  editXml(content, '</table:table-row>', (xml) => {
    for (const [tag] of xml.matchAll(/<table:table-(?:cell|row)[^<>]*>|<\/table:table(?:-row)?>/g)) {
      if (tag === '</table:table>') tally.startSheet();
      else if (tag.startsWith('<table:table-row')) [rows, values] = [repeats(tag), 0];
      else if (tag.includes('value-type=')) values += repeats(tag);
      else if (tag === '</table:table-row>') tally.addWorkbookRow(values, rows);
    }
    return xml;
  });
}
