import { Button, CloseButton, Group, Menu, Paper, Text } from '@mantine/core';
import { IconChevronDown, IconDownload, IconFileSpreadsheet, IconPencil } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DATA_TYPES, type DataType, TRAITS } from '@/lib/standards/registry';
import { ExportDialog } from '../_parts/export-dialog';
import { useRequestSheet } from '../_parts/request-sheet-button';
import { useStandards } from '../_parts/use-standards';
import { DATA_TYPE_NAMES, figure } from '../_parts/wording';
import { StartDialog } from './_start/start-dialog';
import classes from './funds.module.css';
import { ReplaceDialog } from './replace-dialog';
import { SetFieldDialog } from './set-field-dialog';

const TEMPLATES = DATA_TYPES.filter((dataType) => TRAITS[dataType].isTemplate);
const BUTTON = { size: 'xs', variant: 'default' } as const;

interface SelectionBarProps {
  isins: string[];
  onClear: () => void;
  /** Follows the count. */
  children: ReactNode;
}

export function SelectionBar({ isins, onClear, children }: SelectionBarProps): ReactElement {
  const standards = useStandards();
  const [open, setOpen] = useState<'export' | 'field' | 'names' | DataType | null>(null);
  const { busy, request } = useRequestSheet();
  const close = (): void => setOpen(null);
  return (
    <Paper component="section" aria-label="Selection" withBorder shadow="md" radius="md" className={classes.selection}>
      <Group gap={4} mr="auto">
        <CloseButton size="sm" aria-label="Clear the selection" onClick={onClear} />
        <Text size="sm" fw={600} aria-live="polite">{`${figure(isins.length)} selected`}</Text>
        {children}
      </Group>
      <Group gap={8}>
        {TEMPLATES.map((dataType) => (
          <Button
            key={dataType}
            {...BUTTON}
            onClick={() => setOpen(dataType)}
          >{`Start an ${DATA_TYPE_NAMES[dataType]}`}</Button>
        ))}
        <Button {...BUTTON} leftSection={<IconPencil size={14} aria-hidden />} onClick={() => setOpen('field')}>
          Set a field
        </Button>
        <Button {...BUTTON} onClick={() => setOpen('names')}>
          Replace in names
        </Button>
        <Menu position="top-end" shadow="md">
          <Menu.Target>
            <Button
              {...BUTTON}
              loading={busy}
              leftSection={<IconFileSpreadsheet size={14} aria-hidden />}
              rightSection={<IconChevronDown size={14} aria-hidden />}
            >
              Request sheet
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {standards.map(({ dataType: data_type }) => (
              <Menu.Item
                key={data_type}
                onClick={() => request({ data_type, isins })}
              >{`For the gaps in ${DATA_TYPE_NAMES[data_type]}`}</Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        <Button size="xs" leftSection={<IconDownload size={14} aria-hidden />} onClick={() => setOpen('export')}>
          Export
        </Button>
      </Group>
      <ExportDialog opened={open === 'export'} isins={isins} onClose={close} />
      {open === 'field' && <SetFieldDialog isins={isins} onClose={close} />}
      {open === 'names' && <ReplaceDialog isins={isins} onClose={close} />}
      {open && open !== 'export' && open !== 'field' && open !== 'names' && (
        <StartDialog dataType={open} isins={isins} onClose={close} />
      )}
    </Paper>
  );
}
