import { z } from 'zod';
import { DATE_ORDER_CHOICES, DECIMAL_MARKS, REREADINGS, SCALES } from '@/lib/convert/types';
import { MAPPING_METHODS } from '@/lib/map/types';
import { dataType, fieldRef } from './fields';
import { score } from './quality';

export const confidence = z.number().min(0).max(1);

export const readingChoice = z
  .object({
    scale: z.enum(SCALES).optional(),
    date_order: z.enum(DATE_ORDER_CHOICES).optional(),
    decimal_mark: z.enum(DECIMAL_MARKS).optional(),
    translations: z.record(z.string().max(200), z.string().max(200)).optional().describe('Source text to list value'),
    held_as: z
      .array(z.enum(REREADINGS))
      .max(REREADINGS.length)
      .optional()
      .describe('Other ways to read the cells that would be held, tried in order. For this import only'),
    confirmed: z.boolean().optional().describe("Accept the column's held values as read"),
  })
  .meta({ id: 'ReadingChoice' });
export type ReadingChoiceView = z.infer<typeof readingChoice>;

export const mappingEntry = z
  .object({
    target_field: z.string().nullable().describe("The field's key; null unless the mapping was applied"),
    target_code: z.string().nullable(),
    target_label: z.string().nullable(),
    data_type: dataType.nullable().describe("The target's standard"),
    also: z.array(fieldRef).describe('Further fields that this column fills'),
    confidence,
    transformation_type: z.string().describe("The target's type, `percentage` for a rate, `none` if unmapped"),
    method: z.enum(MAPPING_METHODS),
    reason: z.string(),
    suggestions: z.array(fieldRef.extend({ field: z.string(), confidence })),
    sheet: z.string().nullable(),
    column: z.string().describe('Its spreadsheet letter'),
    sample_values: z.array(z.string()),
    quality_score: score,
    reading: readingChoice.extend({ reason: z.string().optional() }).nullable(),
    page: z.number().int().optional().describe('For a fact from a PDF'),
    quote: z.string().optional().describe('For a fact from a PDF, the words that it came from'),
  })
  .meta({ id: 'Mapping' });
export type MappingEntry = z.infer<typeof mappingEntry>;

export const question = z
  .object({
    column: z.string().describe('The key in `mappings`'),
    field: fieldRef,
    text: z.string(),
    examples: z.array(z.string()),
    answers: z
      .array(z.object({ label: z.string(), choice: readingChoice, reads: z.array(z.string()) }))
      .describe('The first confirms the present reading. Send a `choice` to /api/mappings/update'),
  })
  .meta({ id: 'Question' });
export type QuestionView = z.infer<typeof question>;
