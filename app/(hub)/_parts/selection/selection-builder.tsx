'use client';

import { Button, CloseButton, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { useUncontrolled } from '@mantine/hooks';
import { IconFilter, IconListDetails } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { countSelection, type SavedSelection } from '@/lib/contract/endpoints/selections';
import type { ColumnName } from '@/lib/contract/schemas/columns';
import type { FieldTest, Selection } from '@/lib/contract/schemas/selection';
import { useFields } from '../use-fields';
import { counted, DATA_TYPE_NAMES } from '../wording';
import { ColumnPicker } from './column-picker';
import { columnId, columnLabel } from './columns';
import { ConditionEditor } from './condition-editor';
import { isEverything, wantedText } from './describe';
import { IsinLists } from './isin-lists';
import { BuilderPanel } from './panel';
import { DeletePanel, SavedMenu, SavePanel } from './saved-selections';
import classes from './selection.module.css';

/** What is open below the conditions. A condition without `index` is a new one. */
export type BuilderStep =
  | { kind: 'field' | 'isins' | 'save' }
  | { kind: 'condition'; column: ColumnName; index?: number }
  | { kind: 'delete'; saved: SavedSelection }
  | null;

interface SelectionBuilderProps {
  value: Selection;
  onChange: (selection: Selection) => void;
  /** Follows the conditions, in place of the count. For a page that shows the count itself. */
  children?: ReactNode;
  /** For a page that opens a step from elsewhere, such as a column's heading. */
  step?: BuilderStep;
  onStep?: (step: BuilderStep) => void;
}

function Part({
  label,
  text,
  onEdit,
  onRemove,
}: {
  label: string;
  text: string;
  onEdit?: () => void;
  onRemove: () => void;
}): ReactElement {
  return (
    <span className={classes.part}>
      <UnstyledButton fz="xs" onClick={onEdit} disabled={!onEdit}>
        {label}: <b>{text}</b>
      </UnstyledButton>
      <CloseButton size="sm" aria-label={`Remove ${label}: ${text}`} onClick={onRemove} />
    </span>
  );
}

function Condition({ test, ...actions }: { test: FieldTest; onEdit: () => void; onRemove: () => void }): ReactElement {
  const fields = useFields().data;
  const label = columnLabel(fields, test) + (test.data_type ? ` · ${DATA_TYPE_NAMES[test.data_type]}` : '');
  return <Part label={label} text={wantedText(fields, test)} {...actions} />;
}

function Count({ selection }: { selection: Selection }): ReactElement {
  const { data, error, isLoading } = useAnswer(countSelection, { body: { selection } });
  const count = data && !isLoading && `${isEverything(selection) ? 'All ' : ''}${counted(data.count, 'ISIN')}`;
  return (
    <Text size="xs" role="status" c={error ? 'red' : 'dimmed'}>
      {error ? (error.detail ?? 'Failed to count the ISINs') : count || 'Counting…'}
    </Text>
  );
}

/** Builds a selection from conditions on any field and from lists of ISINs, and loads or saves it by name. */
export function SelectionBuilder({ value, onChange, children, ...given }: SelectionBuilderProps): ReactElement {
  const [step, setStep] = useUncontrolled<BuilderStep>({
    value: given.step,
    defaultValue: null,
    onChange: given.onStep,
  });
  const { isins, except, universe } = value;
  const where = value.where ?? [];
  const onClose = (): void => setStep(null);
  const editIsins = (): void => setStep({ kind: 'isins' });
  function change(next: Selection): void {
    onChange(next);
    onClose();
  }
  const setWhere = (tests: FieldTest[]): void => change({ ...value, where: tests.length > 0 ? tests : undefined });

  return (
    <Stack gap="xs" role="group" aria-label="Selection of share classes">
      <Group gap={8}>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconFilter size={14} aria-hidden />}
          onClick={() => setStep({ kind: 'field' })}
        >
          Add a filter
        </Button>
        <SavedMenu
          selection={value}
          onChoose={change}
          onSave={() => setStep({ kind: 'save' })}
          onDelete={(saved) => setStep({ kind: 'delete', saved })}
        />
        {universe && (
          <Part label="Only" text="our universe" onRemove={() => change({ ...value, universe: undefined })} />
        )}
        {isins && (
          <Part
            label="Only"
            text={counted(isins.length, 'ISIN')}
            onEdit={editIsins}
            onRemove={() => change({ ...value, isins: undefined })}
          />
        )}
        {where.map((test, index) => (
          <Condition
            key={JSON.stringify(test)}
            test={test}
            onEdit={() =>
              setStep({ kind: 'condition', column: { data_type: test.data_type, field: test.field }, index })
            }
            onRemove={() => setWhere(where.toSpliced(index, 1))}
          />
        ))}
        {except && except.length > 0 && (
          <Part
            label="Except"
            text={counted(except.length, 'ISIN')}
            onEdit={editIsins}
            onRemove={() => change({ ...value, except: undefined })}
          />
        )}
        {children === undefined ? <Count selection={value} /> : children}
      </Group>
      {step?.kind === 'field' && (
        <BuilderPanel title="Filter by" onClose={onClose}>
          <ColumnPicker onPick={(column) => setStep({ kind: 'condition', column })} />
          <Button
            size="compact-sm"
            fz="xs"
            variant="subtle"
            w="fit-content"
            leftSection={<IconListDetails size={14} aria-hidden />}
            onClick={editIsins}
          >
            Name ISINs to keep or leave out
          </Button>
        </BuilderPanel>
      )}
      {step?.kind === 'condition' && (
        <ConditionEditor
          key={`${columnId(step.column)} ${step.index}`}
          column={step.column}
          first={where[step.index ?? where.length]}
          onApply={(test) => setWhere(where.toSpliced(step.index ?? where.length, 1, test))}
          onClose={onClose}
        />
      )}
      {step?.kind === 'isins' && <IsinLists selection={value} onApply={change} onClose={onClose} />}
      {step?.kind === 'save' && <SavePanel selection={value} onClose={onClose} />}
      {step?.kind === 'delete' && <DeletePanel saved={step.saved} onClose={onClose} />}
    </Stack>
  );
}
