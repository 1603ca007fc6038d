import { Anchor, List, ScrollArea, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { ExportPreview } from '@/lib/contract/endpoints/exports';
import { counted, figure } from './wording';

function LeftOutList({ rows, total }: ExportPreview['left_out']): ReactElement {
  return (
    <details>
      <Text component="summary" size="sm" style={{ cursor: 'pointer' }}>
        {counted(total, 'ISIN')} left out
      </Text>
      <ScrollArea.Autosize
        mah={160}
        mt={4}
        viewportProps={{ tabIndex: 0, role: 'group', 'aria-label': 'ISINs left out' }}
      >
        {rows.map(({ isin, reason }) => (
          <Text key={isin} size="xs">
            <Anchor href={`/funds/${isin}`} inherit ff="monospace" underline="always">
              {isin}
            </Anchor>{' '}
            {reason}
          </Text>
        ))}
        {total > rows.length && <Text size="xs">and {figure(total - rows.length)} more</Text>}
      </ScrollArea.Autosize>
    </details>
  );
}

/** What a file will hold, and what it will not. */
export function ExportContents({ preview }: { preview: ExportPreview }): ReactElement {
  const { isins, rows, left_out, withheld, switched_off, flattened } = preview;
  const notes = [
    withheld > 0 && `${counted(withheld, 'cell')} withheld: held, invalid, or a list that a pipe file cannot carry.`,
    switched_off > 0 && `${counted(switched_off, 'value')} left out of sections that are switched off.`,
    flattened > 0 && `${counted(flattened, 'text')} flattened: line breaks and pipes become spaces.`,
  ].flatMap((note) => note || []);
  return (
    <Stack gap={4}>
      <Text size="sm" fw={600}>
        The file will hold {counted(isins, 'ISIN')} in {counted(rows, 'row')}.
      </Text>
      {notes.length > 0 && (
        <List size="sm">
          {notes.map((note) => (
            <List.Item key={note}>{note}</List.Item>
          ))}
        </List>
      )}
      {left_out.total > 0 && <LeftOutList {...left_out} />}
    </Stack>
  );
}
