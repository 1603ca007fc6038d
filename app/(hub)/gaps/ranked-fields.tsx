import { Anchor, Button, Checkbox, Progress, Text } from '@mantine/core';
import { IconCircleCheck, IconTable } from '@tabler/icons-react';
import Link from 'next/link';
import { type ReactElement, useState } from 'react';
import { TRAITS } from '@/lib/standards/registry';
import { Chip } from '../_parts/chips';
import { FieldName } from '../_parts/field-name';
import { Panel } from '../_parts/panel';
import { howToReturn, RequestSheetButton } from '../_parts/request-sheet-button';
import { Rows } from '../_parts/rows';
import { Empty } from '../_parts/states';
import { useUniverse } from '../_parts/universe-switch';
import { counted, DATA_TYPE_NAMES } from '../_parts/wording';
import { listAddress } from '../funds/list-view';
import classes from './gaps.module.css';
import type { StandardGaps } from './readiness-chart';

function NoGaps({ data_type, ready, no_data }: StandardGaps): ReactElement {
  const name = DATA_TYPE_NAMES[data_type];
  return (
    <Empty
      icon={ready > 0 ? <IconCircleCheck /> : <IconTable />}
      title={ready > 0 ? `Every ${name} record is Ready` : `No ${name} records yet`}
      description={
        no_data > 0 && TRAITS[data_type].isTemplate
          ? `Upload an ${name}, or select ISINs under Funds and start one from what you hold.`
          : undefined
      }
    >
      {no_data > 0 && (
        <Button component={Link} href={listAddress({ [data_type]: 'no_data' })} size="xs" variant="default">
          Show the ISINs without a record
        </Button>
      )}
    </Empty>
  );
}

export function RankedFields({ gaps }: { gaps: StandardGaps }): ReactElement {
  const { data_type, fields, not_ready } = gaps;
  const [ticked, setTicked] = useState<string[]>([]);
  const { selection } = useUniverse();
  const title = `Gaps in ${DATA_TYPE_NAMES[data_type]}`;
  if (fields.length === 0)
    return (
      <Panel title={title} flush>
        <NoGaps {...gaps} />
      </Panel>
    );

  const body = { data_type, selection, fields: ticked.length > 0 ? ticked : null };
  const actions = (
    <>
      <Anchor component={Link} href={listAddress({ [data_type]: 'not_ready' })} prefetch={false} size="sm" mr={8}>
        All ISINs not Ready
      </Anchor>
      <RequestSheetButton variant="filled" body={body}>
        {`Request sheet for ${ticked.length > 0 ? counted(ticked.length, 'field') : 'all gaps'}`}
      </RequestSheetButton>
    </>
  );
  return (
    <Panel
      title={title}
      note={`${counted(fields.length, 'field')}, ${counted(not_ready, 'ISIN')} held back`}
      actions={actions}
      flush
    >
      <Checkbox.Group aria-label="Fields to ask for" value={ticked} onChange={setTicked}>
        <Rows label={title}>
          <li>
            <Text size="sm" c="dimmed">
              A request sheet is an Excel file of just these ISINs and fields, or of the fields that you tick.{' '}
              {howToReturn(body)}
            </Text>
          </li>
          {fields.map(({ field, isins, risk_system }) => (
            <li key={field.key} className={classes.gap}>
              <Checkbox
                value={field.key}
                label={<FieldName field={field}>{risk_system && <Chip>From a risk system</Chip>}</FieldName>}
              />
              <Progress aria-hidden size={8} color="yellow.6" value={(100 * isins) / not_ready} />
              <Text size="sm" ta="right" textWrap="nowrap">
                {counted(isins, 'ISIN')}
              </Text>
            </li>
          ))}
        </Rows>
      </Checkbox.Group>
    </Panel>
  );
}
