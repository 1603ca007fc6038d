import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type FieldKey, fieldByKey, useFields } from '../_parts/use-fields';
import { ValueEditor } from '../_parts/value-editor';

/** Whether the rule reports a missing value. The file may have no column for it. */
export const isGap = (rule: string): boolean => rule.startsWith('required.');

/** Lets the user enter the value that a finding reports as missing. */
export function GapFiller({ isin, field }: { isin: string; field: FieldKey }): ReactNode {
  const found = fieldByKey(useFields().data, field);
  if (!found?.editable) return null;
  return (
    <ValueEditor isin={isin} field={{ ...found, key: field.key }} value={null}>
      <Text span size="sm" fw={500} c="var(--mantine-color-anchor)" textWrap="nowrap">
        Fill in
      </Text>
    </ValueEditor>
  );
}
