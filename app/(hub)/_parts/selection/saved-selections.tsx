import { Button, Menu, Text, TextInput } from '@mantine/core';
import { IconBookmark, IconChevronDown, IconDeviceFloppy, IconTrash } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import {
  countSelection,
  deleteSelection,
  listSelections,
  type SavedSelection,
  saveSelection,
} from '@/lib/contract/endpoints/selections';
import type { Selection } from '@/lib/contract/schemas/selection';
import { notify } from '../notify';
import { Failure } from '../states';
import { showClash, useChange } from '../use-action';
import { counted, inCell } from '../wording';
import { isEverything, sameSelection } from './describe';
import { BuilderPanel } from './panel';

interface SavedMenuProps {
  selection: Selection;
  onChoose: (selection: Selection) => void;
  onSave: () => void;
  onDelete: (saved: SavedSelection) => void;
}

export function SavedMenu({ selection, onChoose, onSave, onDelete }: SavedMenuProps): ReactElement {
  const { data, error } = useAnswer(listSelections, {});
  const current = data?.rows.find((saved) => sameSelection(saved.selection, selection));
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconBookmark size={14} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
        >
          {current ? inCell(current.name) : 'Saved selections'}
        </Button>
      </Menu.Target>
      <Menu.Dropdown mah="60vh" maw="92vw" style={{ overflowY: 'auto' }}>
        {error && <Menu.Label>Failed to load the saved selections</Menu.Label>}
        {data?.rows.length === 0 && <Menu.Label>None yet. Add a filter, then save it.</Menu.Label>}
        {data?.rows.map((saved) => (
          <Menu.Item key={saved.id} fw={saved === current ? 600 : undefined} onClick={() => onChoose(saved.selection)}>
            {saved.name}
          </Menu.Item>
        ))}
        <Menu.Divider />
        <Menu.Item
          leftSection={<IconDeviceFloppy size={16} aria-hidden />}
          disabled={isEverything(selection)}
          onClick={onSave}
        >
          Save this selection
        </Menu.Item>
        {current && (
          <Menu.Item c="red" leftSection={<IconTrash size={16} aria-hidden />} onClick={() => onDelete(current)}>
            Delete this selection
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}

export function SavePanel({ selection, onClose }: { selection: Selection; onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const count = useAnswer(countSelection, { body: { selection } }).data?.count;
  const replaced = useAnswer(listSelections, {}).data?.rows.find((saved) => saved.name === name.trim());
  const { busy, error, run } = useChange('Failed to save the selection');
  async function save(): Promise<void> {
    await call(saveSelection, { body: { name, selection, replace: replaced !== undefined } }).catch(showClash);
    notify({ ok: true, text: `“${name.trim()}” was saved.` });
    onClose();
  }
  return (
    <BuilderPanel
      title="Save this selection"
      action={{
        label: replaced ? 'Replace it' : 'Save the selection',
        disabled: name.trim() === '',
        loading: busy,
        run: () => run(save),
      }}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        size="xs"
        label="Name of the selection"
        maxLength={100}
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
      />
      <Text size="xs" c="dimmed">
        {replaced && `${replaced.who} has saved one by this name. `}
        {count !== undefined && `It has ${counted(count, 'ISIN')} now, and follows the data. `}A search and readiness
        are not part of it.
      </Text>
      <Failure message={error} />
    </BuilderPanel>
  );
}

export function DeletePanel({
  saved: { id, name },
  onClose,
}: {
  saved: SavedSelection;
  onClose: () => void;
}): ReactElement {
  const { busy, error, run } = useChange('Failed to delete the selection');
  const remove = (): Promise<void> => call(deleteSelection, { params: { id } }).then(onClose);
  return (
    <BuilderPanel
      title={`Delete “${name}”?`}
      action={{ label: 'Delete', loading: busy, run: () => run(remove) }}
      onClose={onClose}
    >
      <Text size="xs" c="dimmed">
        It goes for everyone in your firm. No ISIN is removed, and a recipient keeps its own copy.
      </Text>
      <Failure message={error} />
    </BuilderPanel>
  );
}
