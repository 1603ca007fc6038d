import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { download } from '@/lib/client/call';
import { getDeliveryFile } from '@/lib/contract/endpoints/deliveries';
import type { Delivery } from '@/lib/contract/schemas/delivery';
import classes from '../../_parts/lists.module.css';
import { Panel } from '../../_parts/panel';
import { Rows } from '../../_parts/rows';
import { Failure } from '../../_parts/states';
import { useAction } from '../../_parts/use-action';
import { counted, fileSize } from '../../_parts/wording';

function contentsText({ isins, rows, size, withheld, flattened }: Delivery['files'][number]): string {
  return [
    counted(isins, 'ISIN'),
    rows !== isins && counted(rows, 'row'),
    fileSize(size),
    withheld > 0 && `${counted(withheld, 'cell')} withheld`,
    flattened > 0 && `${counted(flattened, 'text')} with spaces for line breaks or pipes`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function Files({ delivery: { id, files } }: { delivery: Delivery }): ReactElement {
  const { running, error, run } = useAction('The download failed. Please try again.');
  return (
    <Panel title="Files" flush>
      <Rows label="Files">
        {files.map((file, index) => (
          <Group component="li" key={file.name} justify="space-between" gap="xs">
            <div style={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
              <Text size="sm">
                <b>{file.name}</b> {contentsText(file)}
              </Text>
              <span className={classes.code}>SHA-256 {file.sha256}</span>
            </div>
            <Button
              size="compact-sm"
              variant="default"
              aria-label={`Download ${file.name}`}
              leftSection={<IconDownload size={14} aria-hidden />}
              loading={running === file.name}
              onClick={() => run(() => download(getDeliveryFile, { params: { id, index } }), file.name)}
            >
              Download
            </Button>
          </Group>
        ))}
      </Rows>
      <Failure message={error} />
    </Panel>
  );
}
