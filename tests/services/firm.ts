import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import type { Endpoint } from '@/lib/contract/endpoint';
import { getCoverage, updateField } from '@/lib/contract/endpoints/coverage';
import { exportData } from '@/lib/contract/endpoints/exports';
import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { newFirm, type SignedIn } from '../support/firms';
import { type RouteInput, send } from '../support/routes';

export const [A, B, C] = ['LU9000000018', 'IE9000000021', 'DE9000000034'];

export const LIST = `isin,fund_name,fund_domicile,fund_currency,launch_date,fund_group_name
${A},Larch Global Equity,LU,EUR,2015-03-16,Larch
${B},Larch Euro Bond,IE,EUR,2018-11-20,Larch
`;

export const EMT = {
  isin: '00010_Financial_Instrument_Identifying_Data',
  date: '00050_General_Reference_Date',
  ongoing: '07100_Financial_Instrument_Gross_Ongoing_Costs',
  transaction: '07130_Financial_Instrument_Transaction_Costs_Ex_Ante',
  exPost: '08030_Financial_Instrument_Ongoing_Costs_Ex_Post',
};

export const dayFromToday = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

export function formOf(files: Record<string, BlobPart>, fields: Record<string, string> = {}) {
  const form = new FormData();
  for (const [name, content] of Object.entries(files)) form.append('files', new File([content], name));
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

/** A new firm, used through the route handlers. Every good answer is checked against its schema. */
export async function hubFirm(user?: SignedIn) {
  const admin = user ?? (await newFirm());
  const attempt = (endpoint: Endpoint, input: RouteInput = {}) => send(endpoint, { ...input, token: admin.token });

  async function call(endpoint: Endpoint, input: RouteInput = {}) {
    const { status, data, text } = await attempt(endpoint, input);
    expect(status, text).toBe(200);
    if ('parse' in endpoint.answer) endpoint.answer.parse(data);
    return data;
  }

  const uploadAll = (files: Record<string, BlobPart>, fields = {}) =>
    call(uploadFiles, { params: { dataType: 'detect' }, body: formOf(files, fields) });

  /** A CSV export's rows; empty if there is nothing to export. */
  async function exported(standard: string, body: object = {}): Promise<Record<string, string>[]> {
    const { status, text } = await attempt(exportData, { params: { standard, format: 'csv' }, body });
    expect([200, 422]).toContain(status);
    return status === 200 ? parse(text, { columns: true }) : [];
  }

  return {
    admin,
    attempt,
    call,
    uploadAll,
    exported,
    upload: async (content: BlobPart, fields = {}) =>
      (await uploadAll({ 'funds.csv': content }, fields)).file_results[0],
    onImport: (endpoint: Endpoint, id: string, input: RouteInput = {}) =>
      call(endpoint, { ...input, params: { id, ...input.params } }),
    row: async (standard: string, isin: string) =>
      (await exported(standard)).find((cells) => Object.values(cells).includes(isin)),
    coverage: async (query: Record<string, string> = {}) => (await call(getCoverage, { query })).rows,
    edit: (data_type: string, isin: string, field: string, value: unknown, more = {}) =>
      call(updateField, { body: { data_type, isin, field, value, ...more } }),
  };
}

export type HubFirm = Awaited<ReturnType<typeof hubFirm>>;
