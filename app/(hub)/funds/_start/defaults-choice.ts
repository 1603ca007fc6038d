import { useState } from 'react';
import { call } from '@/lib/client/call';
import { type FirmDefaults, getDefaults, putDefaults } from '@/lib/contract/endpoints/gaps';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { TRAITS } from '@/lib/standards/registry';
import type { Answer } from './use-start';

export interface DefaultsChoice {
  isOn: boolean;
  setOn: (isOn: boolean) => void;
  has: (field: FieldInfo) => boolean;
  toggle: (field: FieldInfo) => void;
}

/** The answers preselected as defaults. Others, such as a cost or a risk class, differ between share classes. */
const suitsEveryShareClass = ({ data_type, section, key }: FieldInfo): boolean =>
  key.includes('manufacturer') || TRAITS[data_type].firmWideSections?.test(section) === true;

/** Which of a start's answers are also saved as the firm's defaults. */
export function useDefaultsChoice(): DefaultsChoice {
  const [isOn, setOn] = useState(false);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const has = (field: FieldInfo): boolean => isOn && (ticks[field.key] ?? suitsEveryShareClass(field));
  return { isOn, setOn, has, toggle: (field) => setTicks({ ...ticks, [field.key]: !has(field) }) };
}

/** A later answer for the same field replaces the earlier one. */
export async function saveDefaults(answers: Answer[]): Promise<void> {
  const rows = answers.map(({ field, text }) => ({ data_type: field.data_type, field: field.key, value: text }));
  await call(putDefaults, { body: { rows } });
}

export const asAnswers = ({ rows }: FirmDefaults): Answer[] => rows.map(({ field, value }) => ({ field, text: value }));

export async function addToDefaults(answers: Answer[]): Promise<void> {
  await saveDefaults([...asAnswers(await call(getDefaults, {})), ...answers]);
}
