import { Paper, Table, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type LayoutDefinition, previewLayout } from '@/lib/contract/endpoints/layouts';
import { Answered } from '../_parts/states';
import { counted, inCell } from '../_parts/wording';

/** The first rows of the file, from the firm's own data. */
export function LivePreview({ columns, ...notation }: LayoutDefinition): ReactElement {
  // Headers are left out of the call, so that typing one loads nothing.
  const contents = columns.map((column, index) => ({
    ...(column.field || column.from ? column : { from: 'nothing' as const }),
    header: String(index + 1),
  }));
  const { data, error, mutate, isLoading } = useAnswer(
    previewLayout,
    columns.length > 0 ? { body: { columns: contents, ...notation } } : null,
  );
  return (
    <Paper
      component="section"
      aria-label="Preview"
      tabIndex={0}
      withBorder
      mih={96}
      style={{ overflowX: 'auto', whiteSpace: 'nowrap' }}
    >
      <Answered answer={{ data: isLoading ? undefined : data, error, mutate }} failure="Failed to load the preview">
        {({ rows, withheld }) => (
          <>
            <Table
              fz="xs"
              withColumnBorders
              data={{ head: columns.map(({ header }) => inCell(header)), body: rows.map((cells) => cells.map(inCell)) }}
            />
            {(rows.length === 0 || withheld > 0) && (
              <Text size="xs" c="dimmed" p="xs">
                {rows.length === 0
                  ? 'No ISIN has data in the standards of these fields yet.'
                  : `${counted(withheld, 'value')} withheld: held, invalid, an amount in place of a rate, or a text that needs its language named.`}
              </Text>
            )}
          </>
        )}
      </Answered>
    </Paper>
  );
}
