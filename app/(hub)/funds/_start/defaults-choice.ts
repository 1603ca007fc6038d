import { useState } from 'react';
import type { FieldInfo } from '@/lib/contract/schemas/fields';
import { TRAITS } from '@/lib/standards/registry';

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
