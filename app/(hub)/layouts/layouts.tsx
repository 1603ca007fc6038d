'use client';

import { Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { IconColumns3, IconDownload, IconPlus, IconUpload } from '@tabler/icons-react';
import { type ReactElement, useRef, useState } from 'react';
import { call } from '@/lib/client/call';
import { useAnswer } from '@/lib/client/use-answer';
import type { AnswerOf } from '@/lib/contract/endpoint';
import {
  deleteLayout,
  layoutDefinition,
  layoutFromExample,
  listLayouts,
  type SavedLayout,
} from '@/lib/contract/endpoints/layouts';
import { FormDialog } from '../_parts/form-dialog';
import { PageHead } from '../_parts/page-head';
import { Panel } from '../_parts/panel';
import { DeleteButton, EditButton } from '../_parts/row-buttons';
import { Rows } from '../_parts/rows';
import { Answered, Empty, Failure } from '../_parts/states';
import { useAction } from '../_parts/use-action';
import { counted, inCell } from '../_parts/wording';
import { type Draft, LayoutBuilder } from './layout-builder';
import { LayoutExportDialog } from './layout-export-dialog';

const NEW_LAYOUT: Draft = {
  name: '',
  ...layoutDefinition.parse({
    columns: [
      { header: 'ISIN', from: 'isin' },
      { header: 'Name', from: 'name' },
    ],
  }),
};

type Open = { build: Draft } | { download: SavedLayout } | { remove: SavedLayout };

function LayoutRow({ layout, onOpen }: { layout: SavedLayout; onOpen: (open: Open) => void }): ReactElement {
  const { name, columns } = layout;
  return (
    <Group component="li" gap={8} wrap="nowrap">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text size="sm" fw={500} truncate>
          {name}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {counted(columns.length, 'column')}: {columns.map(({ header }) => header).join(', ')}
        </Text>
      </div>
      <Button
        size="xs"
        variant="default"
        aria-label={`Export ${name}`}
        leftSection={<IconDownload size={14} aria-hidden />}
        onClick={() => onOpen({ download: layout })}
      >
        Export
      </Button>
      <EditButton label={`Edit ${name}`} onClick={() => onOpen({ build: layout })} />
      <DeleteButton label={`Delete ${name}`} onClick={() => onOpen({ remove: layout })} />
    </Group>
  );
}

export function Layouts({ first }: { first: AnswerOf<typeof listLayouts> }): ReactElement {
  const answer = useAnswer(listLayouts, {}, first);
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const reading = useAction('The example could not be read');
  const resetFile = useRef<() => void>(null);
  async function startFrom(file: File): Promise<void> {
    const proposed = await call(layoutFromExample, { body: file }).finally(() => resetFile.current?.());
    setOpen({ build: { ...proposed, name: file.name.replace(/\.\w+$/, '').slice(0, 100), isProposed: true } });
  }

  return (
    <Stack>
      <PageHead
        title="Layouts"
        description="Exports in your own columns, headers, units and date format, with fields from any standard."
      >
        <FileButton
          resetRef={resetFile}
          inputProps={{ 'aria-label': 'Choose an example' }}
          onChange={(file) => file && reading.run(() => startFrom(file))}
        >
          {(props) => (
            <Button
              variant="default"
              loading={reading.busy}
              leftSection={<IconUpload size={16} aria-hidden />}
              {...props}
            >
              Start from an example file
            </Button>
          )}
        </FileButton>
        <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setOpen({ build: NEW_LAYOUT })}>
          New layout
        </Button>
      </PageHead>
      <Failure message={reading.error} />
      <Panel title="Saved layouts" flush>
        <Answered answer={answer} failure="Failed to load the layouts">
          {({ rows }) =>
            rows.length === 0 ? (
              <Empty
                icon={<IconColumns3 />}
                title="No layouts yet"
                description="Build one, or start from a file that your system reads. Its header row is enough."
              />
            ) : (
              <Rows label="Layouts">
                {rows.map((layout) => (
                  <LayoutRow key={layout.id} layout={layout} onOpen={setOpen} />
                ))}
              </Rows>
            )
          }
        </Answered>
      </Panel>
      {open && 'build' in open && <LayoutBuilder start={open.build} onClose={close} />}
      {open && 'download' in open && <LayoutExportDialog layout={open.download} onClose={close} />}
      {open && 'remove' in open && (
        <FormDialog
          title={`Delete ${inCell(open.remove.name)}?`}
          action="Delete"
          destructive
          onSubmit={() => call(deleteLayout, { params: { id: open.remove.id } }).then(() => 'The layout was deleted.')}
          onClose={close}
        >
          Programs that export with this layout will stop working. No fund data changes.
        </FormDialog>
      )}
    </Stack>
  );
}
