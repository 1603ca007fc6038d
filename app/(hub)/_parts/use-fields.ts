import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { call } from '@/lib/client/call';
import { listFields } from '@/lib/contract/endpoints/mappings';
import type { FieldInfo, FieldRef } from '@/lib/contract/schemas/fields';

/** A field as the API takes it. The key may carry a country or language: `key(DE)`. */
export type FieldKey = Pick<FieldRef, 'data_type' | 'key'>;

let loaded: FieldInfo[] | undefined;

async function loadFields(): Promise<FieldInfo[]> {
  loaded ??= (await call(listFields, {})).fields;
  return loaded;
}

/** Every field of the standards. No change of data alters them, so they are loaded once. */
export const useFields = (): SWRResponse<FieldInfo[]> => useSWRImmutable(listFields.path, loadFields);

export function splitKey(key: string): { base: string; qualifier: string } {
  const [, base = key, qualifier = ''] = /^(.+)\((.*)\)$/.exec(key) ?? [];
  return { base, qualifier };
}

export function fieldByKey(fields: FieldInfo[] | undefined, name: FieldKey | null): FieldInfo | undefined {
  if (!name) return undefined;
  const { base } = splitKey(name.key);
  return fields?.find(({ data_type, key }) => data_type === name.data_type && key === base);
}
