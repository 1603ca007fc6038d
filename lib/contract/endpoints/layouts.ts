import { z } from 'zod';
import { DATE_FORMATS } from '@/lib/write/notation';
import { MEDIA_TYPES } from '../download';
import { endpoint } from '../endpoint';
import { dataType, done, fieldText } from '../schemas/fields';
import { exportData, exportOptions, getExportPreview } from './exports';

const common = { tag: 'Layouts', access: 'member' } as const;
const layoutId = z.object({ id: z.string().max(64) });

export const MOST_LAYOUT_COLUMNS = 1000;

/** What a column can hold besides a standard's field. */
export const OWN_SOURCES = ['isin', 'name', 'reference', 'sender', 'closed_from', 'nothing'] as const;
export type OwnSource = (typeof OWN_SOURCES)[number];

export const layoutColumn = z
  .object({
    header: z.string().trim().min(1, 'Every column needs a header.').max(200),
    data_type: dataType.optional(),
    field: fieldText.optional(),
    from: z
      .enum(OWN_SOURCES)
      .optional()
      .describe('In place of a field. `reference` and `sender` are those of the universe'),
  })
  .refine(
    ({ data_type, field, from }) => (from ? !data_type && !field : data_type && field),
    'A column takes either `data_type` and `field`, or `from`.',
  );
export type LayoutColumn = z.infer<typeof layoutColumn>;

export const layoutDefinition = z.object({
  columns: z.array(layoutColumn).min(1, 'A layout needs a column.').max(MOST_LAYOUT_COLUMNS),
  rates: z.enum(['fraction', 'percent', 'basis_points']).default('fraction').describe('1.52% is 0.0152, 1.52 or 152'),
  decimal_mark: z.enum(['.', ',']).default('.'),
  date_format: z.enum(DATE_FORMATS).default('YYYY-MM-DD'),
});
export type LayoutDefinition = z.infer<typeof layoutDefinition>;

export const namedLayout = layoutDefinition.extend({
  name: z.string().trim().min(1, "Enter the layout's name.").max(100),
});
export type NamedLayout = z.infer<typeof namedLayout>;

export const savedLayout = namedLayout.extend({ id: z.uuid() }).meta({ id: 'Layout' });
export type SavedLayout = z.infer<typeof savedLayout>;

export const listLayouts = endpoint({
  ...common,
  method: 'GET',
  path: '/api/layouts',
  summary: "The firm's own exports",
  answer: z.object({ rows: z.array(savedLayout), total: z.number().int() }),
});

export const createLayout = endpoint({
  ...common,
  method: 'POST',
  path: '/api/layouts',
  summary: 'Save a layout',
  body: namedLayout,
  answer: savedLayout,
});

const ofLayout = { ...common, path: '/api/layouts/{id}', params: layoutId } as const;

export const replaceLayout = endpoint({
  ...ofLayout,
  method: 'PUT',
  summary: 'Change a layout',
  body: namedLayout,
  answer: savedLayout,
});

export const deleteLayout = endpoint({ ...ofLayout, method: 'DELETE', summary: 'Delete a layout', answer: done });

export const layoutOptions = exportOptions
  .pick({ isins: true, selection: true, as_of: true, period: true, listings: true })
  .extend({
    scope: exportOptions.shape.scope.describe(
      "`with_data`: a record in one of the layout's standards. `ready`: Ready in all of them. `all`: every ISIN",
    ),
    delimiter: exportOptions.shape.delimiter
      .unwrap()
      .optional()
      .describe('By default the comma, or with a decimal comma the semicolon'),
  });
export type LayoutOptions = z.infer<typeof layoutOptions>;

export const exportLayout = endpoint({
  ...common,
  method: 'POST',
  path: '/api/layouts/{id}/export/{format}',
  summary: 'Download a file in a layout',
  description: exportData.description,
  params: layoutId.extend({ format: exportData.params.shape.format }),
  body: layoutOptions,
  answer: { download: [MEDIA_TYPES.csv, MEDIA_TYPES.xlsx] },
});

export const layoutPreview = z.object({ rows: z.array(z.array(z.string())), withheld: z.number().int() });
export type LayoutPreview = z.infer<typeof layoutPreview>;

export const previewLayout = endpoint({
  ...common,
  method: 'POST',
  path: '/api/layouts/preview',
  summary: "The first rows that a layout would give, from the firm's universe if it has one",
  body: layoutDefinition,
  answer: layoutPreview,
});

export const layoutFromExample = endpoint({
  ...common,
  method: 'POST',
  path: '/api/layouts/example',
  summary: 'Propose a layout from an example file, which is the body. Its header row is enough. Nothing is saved',
  encoding: 'binary',
  body: z.custom<Blob>(),
  answer: layoutDefinition,
});

export const getLayoutContents = endpoint({
  ...common,
  method: 'POST',
  path: '/api/layouts/{id}/export-preview/{format}',
  summary: 'What a file in a layout would hold, and what it would leave out',
  params: exportLayout.params,
  body: layoutOptions,
  answer: getExportPreview.answer,
});
