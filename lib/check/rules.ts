import type { HeldRule, InvalidRule } from '@/lib/convert/types';
import type { Finding, Severity } from '@/lib/record/finding';
import type { FieldName } from '@/lib/standards/types';

export interface Rule {
  severity: Severity;
  title: string;
  suggestion: string;
}

const rule =
  (severity: Severity) =>
  (title: string, suggestion: string): Rule => ({ severity, title, suggestion });
const error = rule('error');
const warning = rule('warning');
const info = rule('info');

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

/** Every rule of the product. The ids are stable: reports and API answers carry them. */
export const RULES = {
  'row.isin': error('A row has no valid ISIN and was not saved', 'Correct the ISIN in the file and upload it again.'),
  'row.shape': error(
    'A row has too many cells and was not saved',
    'Put quotes around text that contains the delimiter, and upload the file again.',
  ),
  'row.country': error(
    'A country value has no country and was not saved',
    'Give the row a country code under OFST600000, or name the country in the header.',
  ),
  'row.repeated': warning(
    'Rows of one ISIN disagree',
    'Check the value that was kept, and remove the other rows from the file.',
  ),
  'row.repeated_listing': info(
    'An ISIN has several listings',
    'A record holds one listing. Edit it if you want another.',
  ),
  'cell.error': warning(
    'A spreadsheet error was read as blank',
    'Repair the formula and upload the file again, or enter the value.',
  ),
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

  'emt.period_order': error(
    'A period ends before it begins',
    'Check both dates, and whether day and month were swapped.',
  ),
  'emt.review_date': error(
    "A UK review date does not fit its file's generation time",
    'The last review cannot be later than the file, nor the next one earlier. Correct the date.',
  ),
  'emt.cost_parts': error(
    'Costs exceed the total that includes them',
    'Check the scale of each. Ongoing costs include management and distribution fees.',
  ),
  'emt.net_above_gross': error('A net entry cost exceeds the gross one', 'Check whether the two were swapped.'),
  'emt.exit_cost': warning(
    'The typical exit cost exceeds the maximum',
    'Correct the typical or the maximum exit cost.',
  ),
  'emt.price_or_notional': error(
    'Both a reference price and a notional amount are given',
    'Keep the one on which the costs are based.',
  ),
  'emt.risk_indicator': error(
    'The target market has no risk indicator',
    "Enter the SRI, the SRRI, or the manufacturer's own or the Spanish risk class.",
  ),
  'emt.hierarchy': warning(
    'The target market admits a weaker client but not a stronger one',
    'Check both answers against the product approval.',
  ),
  'emt.retail_channel': warning(
    'A product not for retail clients is distributed to them',
    'Set the channel to P or N, or correct the investor type.',
  ),

  'ept.sri_too_low': error(
    'The SRI is below what its risk classes give',
    'Take the SRI, MRM and CRM from one calculation.',
  ),
  'ept.sri_raised': warning(
    'The SRI is above what its risk classes give',
    'Correct it, or set Is SRI Adjusted to Y if it was raised on purpose.',
  ),
  'ept.mrm': warning(
    'The MRM does not fit the VEV or the category',
    'Check the scale of the VEV. Near the edge of a band, the class may lag by up to four months.',
  ),
  'ept.flexible_vev': warning(
    "A flexible fund's VEV is not the highest of its three",
    'Report the highest of the historical, reference and risk limit VEVs.',
  ),
  'ept.credit_risk': info(
    'A credit risk class is given without credit risk',
    'Set Existing Credit Risk to Y, or the CRM to 1.',
  ),
  'ept.scenario_order': warning(
    'Performance scenarios are out of order',
    'Check for swapped columns and lost minus signs.',
  ),
  'ept.loss_beyond_total': warning(
    'A scenario loses more than everything',
    'Check whether a percentage was typed as a fraction.',
  ),
  'ept.invested_amount': error(
    'The invested amount is not a multiple of 1,000',
    "Use the KID's example investment, usually 10,000.",
  ),

  'flag.denied': warning(
    'A value is given although its flag says there is none',
    'Correct the flag or clear the value.',
  ),
  'static.fee_order': warning('A fee exceeds its maximum or its total', 'Check the scale and the date of both.'),
  'static.unlisted': warning(
    'A legal form, or the country in a header, is not listed',
    'Use the listed value, unless your recipients know this one. The United Kingdom is GB.',
  ),
  'static.domicile': warning('The two domicile codes name different countries', 'Correct one of them.'),

  'standards.disagree': warning(
    'Two standards disagree about a share class',
    'Find out which is current, and correct the other.',
  ),
  'document.disagrees': warning(
    'A document disagrees with the data',
    'Find out which is current. Correct the data, or have the document reissued.',
  ),
  'upload.older': warning(
    'A row is older than the record and was not applied',
    'Upload the current file, or apply this one anyway.',
  ),
  'upload.fee_jump': warning(
    'A fee changed tenfold or more',
    "Check the column's scale, and undo the import if it is wrong.",
  ),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

/** The rule behind an id that a stored report carries. */
export const ruleOf = (id: string): Rule | undefined => (Object.hasOwn(RULES, id) ? RULES[id as RuleId] : undefined);

export const finding = (rule: RuleId, field: FieldName, message: string): Finding => ({
  rule,
  severity: RULES[rule].severity,
  standard: field.standard,
  fieldId: field.id,
  message,
});

/** Errors and held values keep a record from being Ready. */
export const blocksReady = ({ rule, severity }: Pick<Finding, 'rule' | 'severity'>): boolean =>
  severity === 'error' || rule.startsWith('held.');
