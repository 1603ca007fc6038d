import type { Audit, FindingGroup } from '@/lib/check/auditor';
import { ruleOf } from '@/lib/check/rules';
import type { FindingGroupView, FindingView, ValidationResults } from '@/lib/contract/schemas/quality';
import type { Finding } from '@/lib/record/finding';
import { fieldRefOf } from './fields';

const MOST_GROUPS = 500;

export function findingView({ rule, severity, standard, fieldId, message }: Finding): FindingView {
  return {
    rule,
    severity,
    field: fieldRefOf({ standard, id: fieldId }),
    message,
    suggestion: ruleOf(rule)?.suggestion ?? '',
  };
}

export function groupView(group: FindingGroup): FindingGroupView {
  const { field, ...finding } = findingView(group);
  const { data_type, key, code, label } = field;
  const { count, isins, examples } = group;
  return {
    ...finding,
    title: ruleOf(group.rule)?.title ?? group.rule,
    data_type,
    field: key,
    code,
    label,
    count,
    isins,
    examples,
  };
}

export function validationResultsOf({ scores, groups }: Audit): ValidationResults {
  return {
    overall_quality: scores.overall,
    completeness_score: scores.completeness,
    accuracy_score: scores.accuracy,
    consistency_score: scores.consistency,
    timeliness_score: scores.timeliness,
    validation_errors: groups.slice(0, MOST_GROUPS).map(groupView),
    total_issues: groups.length,
  };
}
