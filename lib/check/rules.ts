import type { HeldRule, InvalidRule } from '@/lib/convert/types';
import type { Finding } from '@/lib/record/finding';
import { error, info, type OwnRuleId, type Rule, warning } from '@/lib/standards/checks';
import { STANDARDS } from '@/lib/standards/standards';
import type { FieldName } from '@/lib/standards/types';

const CELL_RULES: Record<InvalidRule | HeldRule, Rule> = {
  'invalid.type': error(
    'A value cannot be read',
    'Correct the cell, or check that its column is mapped to the right field.',
  ),
  'invalid.list': error("A value is not in its field's list", 'Choose one of the listed values.'),
  'invalid.range': error("A value is outside its field's range", "Correct the value, or the column's scale."),
  'invalid.length': error('A text is too long', 'Shorten it to the length that the standard allows.'),
  'invalid.check_digit': error("An identifier's check digits are wrong", 'Copy it again from its source.'),
  'held.scale': warning(
    'The scale of a column is a guess',
    'Say whether it holds fractions, percentages or basis points; for a period, years or months.',
  ),
  'held.date_order': warning('The date order of a column is a guess', 'Say whether the day or the month comes first.'),
  'held.time_zone': warning('A date may be a day early, from a midnight written in UTC', 'Say which day is meant.'),
  'held.decimal_mark': warning('The decimal mark of a column is a guess', 'Say whether it is the point or the comma.'),
  'held.implausible': warning(
    'A value is implausible for its field',
    'Rescale a percentage typed as a fraction, or confirm the value.',
  ),
  'held.bound': warning(
    'A fee is given only as a limit',
    'Confirm that it is the rate charged, or map the column to the maximum or minimum fee.',
  ),
  'held.document': warning(
    'A value from a document needs confirming',
    'Compare it with the quoted passage, then confirm or correct it.',
  ),
};

const GENERAL_RULES = {
  'row.isin': error('A row has no valid ISIN and was not saved', 'Correct the ISIN in the file and upload it again.'),
  'row.shape': error(
    'A row has too many cells and was not saved',
    'Put quotes around text that contains the delimiter, and upload the file again.',
  ),
  'row.unknown': error(
    "A request sheet's row is for an unknown ISIN and was not saved",
    'Correct the ISIN, or upload a file with that share class first.',
  ),
  'row.country': error(
    'A country value has no country and was not saved',
    "Fill in the row's country column, or name the country in the header.",
  ),
  'row.language': error(
    'Texts without a language were not saved',
    "Fill in the row's language, and upload the file again.",
  ),
  'row.repeated': warning(
    'Rows of one ISIN disagree',
    'Choose the right value, and remove the other rows from the file.',
  ),
  'row.repeated_listing': info(
    'Several listings name no exchange',
    'Only the first was kept. Add a column with the exchange to keep them all.',
  ),
  'column.repeated': warning(
    'Two columns with one header differ',
    'Confirm the mapping of the right column, or remove the other from the file.',
  ),
  'column.assumed': warning('The field of a column is a guess', 'Confirm its mapping, or choose another field.'),
  'cell.error': warning(
    'A spreadsheet error was read as blank',
    'Repair the formula and upload the file again, or enter the value.',
  ),
  'cell.struck': warning('A struck-out value was not saved', 'Enter the value that applies now, if there is one.'),
  'cell.cut': warning(
    'The file seems to break off in its last value',
    'Save or download the file again. If the value is whole, enter it.',
  ),
  'cell.doubtful': info('The last value of a row may be cut off or misplaced', 'Compare it with its source.'),
  'text.garbled': warning('A text has garbled letters', 'Correct it, or ask for the file as it was first saved.'),
  'text.encoding': warning(
    'The encoding of a file is a guess',
    'Check the letters. If they are wrong, choose another encoding, or save the file as UTF-8.',
  ),
  'text.encoding_set': info('A file was read in a chosen encoding', 'If the letters are wrong, choose another.'),
  ...CELL_RULES,

  'required.missing': error(
    'A required value is missing',
    'Enter it, take it from another standard, or map the column that holds it.',
  ),
  'required.inferred': warning('A value that recipients expect is missing', 'Enter it if it applies to this product.'),
  'section.all_off': error(
    'Every section is switched off',
    'Supply the values of at least one section, and set its switch to Y.',
  ),
  'section.optional_off': warning(
    'Every optional section is switched off',
    'If recipients need one of them, supply its values and set its switch to Y.',
  ),
  'section.superfluous': info(
    'A value is given where none is expected',
    'Clear it, or correct the field that rules it out.',
  ),

  'date.order': warning(
    'Two dates are in an unlikely order',
    'Check both dates, and whether day and month were swapped.',
  ),
  'date.future': warning(
    'A reference date lies in the future',
    'Check the year, and whether day and month were swapped.',
  ),
  'date.passed': warning('A date that should lie ahead has passed', 'Update it, or mark the share class as closed.'),
  'date.stale': info('A reference date is more than a year old', 'Upload current data.'),

  'flag.denied': warning(
    'A value is given although its flag says there is none',
    'Correct the flag or clear the value.',
  ),

  'standards.disagree': warning(
    'Two standards disagree about a share class',
    'Find out which is current, and take its side.',
  ),
  'standards.sum': warning(
    'Costs add up differently in two sources',
    'Compare their parts, and correct the one that is out of date.',
  ),
  'document.disagrees': warning(
    'A document disagrees with the data',
    'Find out which is current, and take its side. A document that is wrong must be reissued.',
  ),
  'document.isin_from_name': warning(
    "A document's ISIN was taken from its file name",
    'Open the document and compare the ISIN. If it is another, undo the import and rename the file.',
  ),
  'document.scenario': warning(
    'A scenario return does not fit the KID',
    'Find out which is current. Correct the data, or have the KID reissued.',
  ),
  'document.as_printed': warning(
    'A scenario return is after the entry cost',
    'The field is defined before entry costs. Correct it, or run the KID’s import again and convert its scenarios.',
  ),
  'record.conflict': warning('Two sources conflict', 'Choose the right value on the Conflicts page.'),
  'record.pending': info('Values wait for their date', 'Nothing needs doing, unless the date is wrong.'),
  'record.far_ahead': warning(
    'Values wait for a date more than a year ahead',
    'Check the year. Confirm the date, or correct the file and undo this import.',
  ),
  'copy.behind': warning('A copied fact has fallen behind', 'Take the new value, or enter the right one.'),
  'fund.disagrees': warning(
    'Share classes of one fund disagree about the fund',
    "Correct the value, and apply it to all of the fund's share classes.",
  ),
  'upload.older': warning(
    'Values are older than the stored ones and were not applied',
    'Upload the current file, or apply this one anyway.',
  ),
  'upload.fee_jump': warning(
    'A fee changed tenfold or more',
    "Check the column's scale, and undo the import if it is wrong.",
  ),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof GENERAL_RULES | OwnRuleId;

/** Every rule of the product. The ids are stable: reports and API answers carry them. */
export const RULES: Record<string, Rule> = Object.assign(
  { ...GENERAL_RULES },
  ...Object.values(STANDARDS).map(({ checks }) => checks.rules),
);

/** The rule behind an id that a stored report carries. */
export const ruleOf = (id: string): Rule | undefined => (Object.hasOwn(RULES, id) ? RULES[id] : undefined);

export function severityOf(id: RuleId): Rule['severity'] {
  const rule = RULES[id];
  if (!rule) throw new Error(`There is no rule ${id}`);
  return rule.severity;
}

export const finding = (rule: RuleId, field: FieldName, message: string): Finding => ({
  rule,
  severity: severityOf(rule),
  standard: field.standard,
  fieldId: field.id,
  message,
});

/** Errors and held values keep a record from being Ready. */
export const blocksReady = ({ rule, severity }: Pick<Finding, 'rule' | 'severity'>): boolean =>
  severity === 'error' || rule.startsWith('held.');
