'use client';

import { Anchor, Button, Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { IconChevronLeft, IconSearchOff } from '@tabler/icons-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type Fund, type FundRecordView, getFund } from '@/lib/contract/endpoints/funds';
import { cut } from '@/lib/read/cut';
import { BASE_STANDARD, STANDARD_OF } from '@/lib/standards/registry';
import { Chip } from '../../_parts/chips';
import { PageHead } from '../../_parts/page-head';
import { Answered, Empty } from '../../_parts/states';
import { useStandards } from '../../_parts/use-standards';
import { DATA_TYPE_NAMES } from '../../_parts/wording';
import classes from './fund.module.css';
import { FundActions } from './fund-actions';
import { RecordView } from './record-view';

export function UnknownFund(): ReactElement {
  return (
    <Stack>
      <PageHead title="ISIN not found" description="Your firm holds no record at this address." />
      <Paper withBorder radius="md">
        <Empty
          icon={<IconSearchOff />}
          title="Nothing here"
          description="The ISIN may be mistyped, or it was removed, or its import was undone."
        >
          <Button component={Link} href="/funds" size="xs">
            Back to Funds
          </Button>
        </Empty>
      </Paper>
    </Stack>
  );
}

function ReadinessChip({ has_record, ready }: FundRecordView): ReactElement {
  if (ready) return <Chip color="green">Ready</Chip>;
  return has_record ? <Chip color="yellow">Not Ready</Chip> : <Chip>No record</Chip>;
}

function Records({ fund }: { fund: Fund }): ReactElement {
  const asked = useSearchParams().get('tab');
  const { isin, fund_name, closed_from } = fund;
  const listed = useStandards().map(({ dataType }) => dataType);
  const records = fund.records.filter(({ data_type, has_record }) => has_record || listed.includes(data_type));
  const shown =
    records.find(({ data_type }) => STANDARD_OF[data_type] === asked) ?? records.find(({ has_record }) => has_record);
  const standard = STANDARD_OF[shown?.data_type ?? BASE_STANDARD.dataType];
  const identity = (
    <Group gap={8}>
      <Text span inherit ff="monospace">
        {isin}
      </Text>
      {closed_from && <Chip>Closed from {closed_from}</Chip>}
    </Group>
  );
  return (
    <Stack gap="sm">
      <PageHead title={cut(fund_name ?? isin, 200)} description={identity}>
        <FundActions fund={fund} standard={standard} />
      </PageHead>
      <Tabs value={standard} onChange={(tab) => history.replaceState(null, '', `?tab=${tab}`)} keepMounted={false}>
        <Tabs.List mb="md">
          {records.map((record) => (
            <Tabs.Tab key={record.data_type} value={STANDARD_OF[record.data_type]} px={{ base: 10, sm: 'md' }}>
              <span className={classes.tab}>
                {DATA_TYPE_NAMES[record.data_type]} <ReadinessChip {...record} />
              </span>
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {records.map((record) => (
          <Tabs.Panel key={record.data_type} value={STANDARD_OF[record.data_type]}>
            <RecordView fund={fund} record={record} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Stack>
  );
}

export function FundPage({ first }: { first: Fund }): ReactElement {
  const params = useSearchParams();
  const query = { period: params.get('period') ?? undefined, listing: params.get('listing') ?? undefined };
  const answer = useAnswer(getFund, { params: { isin: first.isin }, query }, first);
  if (answer.error?.status === 404) return <UnknownFund />;
  return (
    <Stack gap={4}>
      <Anchor component={Link} href="/funds" size="sm" w="fit-content" display="flex" style={{ alignItems: 'center' }}>
        <IconChevronLeft size={14} aria-hidden /> All funds
      </Anchor>
      <Answered answer={answer} failure="Failed to load the fund">
        {(fund) => <Records fund={fund} />}
      </Answered>
    </Stack>
  );
}
