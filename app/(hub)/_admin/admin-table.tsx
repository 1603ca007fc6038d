import { Button, Group, Skeleton, Table, Text, VisuallyHidden } from '@mantine/core';
import type { MouseEvent, ReactNode } from 'react';
import { OutcomeAlert } from '@/app/_parts/outcome';
import { errorText } from '@/lib/client/call';
import classes from './admin.module.css';

export interface Column<Row> {
  title: string;
  width?: number | string;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  label: string;
  rows: Row[] | undefined;
  error: unknown;
  empty: string;
  columns: Column<Row>[];
  actions?: Omit<Column<Row>, 'title'>;
}

/** A list in the Firm Admin drawer, with its loading, failed and empty states. */
export function AdminTable<Row extends { id: string | number }>({
  label,
  rows,
  error,
  empty,
  columns,
  actions,
}: Props<Row>): ReactNode {
  if (error) return <OutcomeAlert ok={false} text={errorText(error, 'Failed to load firm data')} />;
  if (!rows) return <Skeleton h={76} role="progressbar" aria-label={`Loading: ${label}`} />;
  if (rows.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {empty}
      </Text>
    );
  }
  return (
    <Table aria-label={label} className={classes.table}>
      <Table.Thead>
        <Table.Tr>
          {columns.map(({ title, width }) => (
            <Table.Th key={title} w={width}>
              {title}
            </Table.Th>
          ))}
          {actions && (
            <Table.Th w={actions.width}>
              <VisuallyHidden>Actions</VisuallyHidden>
            </Table.Th>
          )}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.id}>
            {columns.map(({ title, cell }) => (
              <Table.Td key={title}>{cell(row)}</Table.Td>
            ))}
            {actions && (
              <Table.Td data-actions>
                <Group gap={4} justify="flex-end" wrap="nowrap">
                  {actions.cell(row)}
                </Group>
              </Table.Td>
            )}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

/** By the second click of a double click, another row or a question may have slid under the pointer. */
export const onFirstClick =
  (act: () => void) =>
  ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) act();
  };

interface RowButtonProps {
  label: string;
  /** What the row is about, for those who hear the button without its row. */
  subject: string;
  color?: string;
  disabled: boolean;
  onClick: () => void;
}

export function RowButton({ label, subject, onClick, ...button }: RowButtonProps): ReactNode {
  return (
    <Button
      variant="subtle"
      size="compact-xs"
      aria-label={`${label} ${subject}`}
      onClick={onFirstClick(onClick)}
      {...button}
    >
      {label}
    </Button>
  );
}
