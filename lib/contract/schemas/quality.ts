import { z } from 'zod';
import { SEVERITIES } from '@/lib/record/finding';
import { dataType, fieldRef } from './fields';

const severity = z.enum(SEVERITIES);

export const score = z
  .number()
  .min(0)
  .max(100)
  .nullable()
  .describe('Measured, or null if there was nothing to measure');

export const scores = z
  .object({ overall: score, completeness: score, accuracy: score, consistency: score, timeliness: score })
  .meta({ id: 'Scores' });

export const finding = z
  .object({ rule: z.string(), severity, field: fieldRef, message: z.string(), suggestion: z.string() })
  .meta({ id: 'Finding' });
export type FindingView = z.infer<typeof finding>;

export const findingGroup = z
  .object({
    rule: z.string(),
    title: z.string().describe("The rule's name"),
    severity,
    data_type: dataType,
    field: z.string().describe("The field's key"),
    code: z.string().describe("The field's official code"),
    label: z.string(),
    message: z.string().describe("The first finding's"),
    suggestion: z.string(),
    count: z.number().int(),
    isins: z.array(z.string()).describe('The first ten'),
    examples: z.array(z.object({ isin: z.string().nullable(), message: z.string() })),
  })
  .meta({ id: 'FindingGroup' });
export type FindingGroupView = z.infer<typeof findingGroup>;

export const validationResults = z
  .object({
    overall_quality: score,
    completeness_score: score,
    accuracy_score: score,
    consistency_score: score,
    timeliness_score: score,
    validation_errors: z.array(findingGroup).describe('Errors first, then the commonest; 500 at most'),
    total_issues: z.number().int().describe('The number of groups, listed or not'),
  })
  .meta({ id: 'ValidationResults' });
export type ValidationResults = z.infer<typeof validationResults>;

export const recommendation = z
  .object({
    title: z.string(),
    description: z.string(),
    impact: z.enum(['high', 'medium', 'low']),
    steps: z.array(z.string()),
  })
  .meta({ id: 'Recommendation' });
