'use client';

import { Popover, UnstyledButton } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { refreshAnswers } from '@/lib/client/use-answer';
import { displayValue } from '@/lib/convert/display';
import classes from './parts.module.css';
import { type EditedValue, ValueForm } from './value-form';
import { inCell } from './wording';

interface ValueEditorProps extends EditedValue {
  /** What to show in place of the value. */
  children?: ReactNode;
  onSaved?: () => void;
}

/** A value as a person reads it. An invalid one is in no unit, so it stays as it was typed. */
export function shownValue({ field, value, state }: Pick<EditedValue, 'field' | 'value' | 'state'>): string {
  if (value === null) return '';
  return state === 'invalid' ? value : displayValue(field, value);
}

/** Shows one value of one record, and edits it in place. */
export function ValueEditor({ children, onSaved, ...edited }: ValueEditorProps): ReactElement {
  const [opened, setOpened] = useState(false);
  const isChanged = useRef(false);
  const text = shownValue(edited);
  const shown = children ?? inCell(text);
  if (!edited.field.editable) return <span title={text}>{shown}</span>;

  // Views load again only once the form is closed: a row that no longer fits a filter would take the form with it.
  const close = (): void => {
    setOpened(false);
    if (isChanged.current) refreshAnswers().then(onSaved);
    isChanged.current = false;
  };

  return (
    <Popover
      opened={opened}
      onDismiss={close}
      position="bottom-start"
      width="min(340px, 92vw)"
      shadow="md"
      hideDetached={false}
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <UnstyledButton
          className={classes.editable}
          title={text || undefined}
          aria-label={`Edit ${edited.field.label} of ${edited.isin}: ${inCell(text) || 'empty'}`}
          onClick={() => (opened ? close() : setOpened(true))}
        >
          <span>{shown}</span>
          <IconPencil size={13} aria-hidden />
        </UnstyledButton>
      </Popover.Target>
      <Popover.Dropdown>
        <ValueForm
          {...edited}
          onChanged={() => {
            isChanged.current = true;
          }}
          onClose={close}
        />
      </Popover.Dropdown>
    </Popover>
  );
}
