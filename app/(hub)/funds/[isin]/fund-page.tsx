'use client';

import { Anchor, Button, Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { IconCheck, IconChevronLeft, IconSearchOff } from '@tabler/icons-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type Fund, type FundRecordView, getFund } from '@/lib/contract/endpoints/funds';
import { cut } from '@/lib/read/cut';
import { BASE_STANDARD, type DataType, STANDARD_OF } from '@/lib/standards/registry';
import { Chip } from '../../_parts/chips';
import { WhoWasTold, WrongValues } from '../../_parts/deliveries/who-was-told';
import { PageHead } from '../../_parts/page-head';
import { GapChip } from '../../_parts/readiness-badge';
import { Answered, Empty } from '../../_parts/states';
import { useStandards } from '../../_parts/use-standards';
import { counted, DATA_TYPE_NAMES } from '../../_parts/wording';
import { listAddress } from '../list-view';
import { lastListAddress } from '../use-list';
import classes from './fund.module.css';
import { FundActions } from './fund-actions';
import { FundSummary } from './fund-summary';
import { RecordView } from './record-view';
import type { Jump } from './use-folding';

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

function ReadinessChip({ begun, ready }: FundRecordView): ReactElement {
  return ready ? (
    <Chip color="green" leftSection={<IconCheck size={13} aria-hidden />}>
      Ready
    </Chip>
  ) : (
    <GapChip isFaulty={begun}>{begun ? 'Not Ready' : 'No data'}</GapChip>
  );
}

function Records({ fund }: { fund: Fund }): ReactElement {
  const asked = useSearchParams().get('tab');
  const { isin, fund_name, closed_from, siblings } = fund;
  const [jump, setJump] = useState<Jump & { dataType: DataType }>();
  const listed = useStandards().map(({ dataType }) => dataType);
  const records = fund.records.filter(({ data_type, has_record }) => has_record || listed.includes(data_type));
  const shown =
    records.find(({ data_type }) => STANDARD_OF[data_type] === asked) ??
    records.find(({ begun }) => begun) ??
    records.find(({ has_record }) => has_record);
  const standard = STANDARD_OF[shown?.data_type ?? BASE_STANDARD.dataType];
  function open(tab: string | null, next?: typeof jump): void {
    if (tab !== standard) history.replaceState(null, '', `?tab=${tab}`);
    setJump(next);
  }
  const jumpTo = (dataType: DataType, to: string): void => open(STANDARD_OF[dataType], { dataType, to });
  const identity = (
    <Group gap={8}>
      <Text span inherit ff="monospace">
        {isin}
      </Text>
      {closed_from && <Chip>Closed from {closed_from}</Chip>}
      {siblings.length > 0 && (
        <Anchor
          component={Link}
          href={listAddress({ selection: JSON.stringify({ isins: [isin, ...siblings] }) })}
          prefetch={false}
          inherit
        >
          {`One of the fund’s ${counted(siblings.length + 1, 'share class', 'share classes')}`}
        </Anchor>
      )}
    </Group>
  );
  return (
    <Stack gap="sm">
      <PageHead title={cut(fund_name ?? isin, 200)} description={identity}>
        <FundActions fund={fund} standard={standard} />
      </PageHead>
      <WrongValues isin={isin} />
      <FundSummary fund={fund} onJump={({ data_type, key }) => jumpTo(data_type, key)} />
      <Tabs value={standard} onChange={(tab) => open(tab)} keepMounted={false}>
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
            <RecordView
              fund={fund}
              record={record}
              jump={jump?.dataType === record.data_type ? jump : undefined}
              onJump={(to) => jumpTo(record.data_type, to)}
            />
          </Tabs.Panel>
        ))}
      </Tabs>
      <WhoWasTold isin={isin} />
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
      <Anchor
        component={Link}
        href={lastListAddress()}
        size="sm"
        w="fit-content"
        display="flex"
        style={{ alignItems: 'center' }}
      >
        <IconChevronLeft size={14} aria-hidden /> All funds
      </Anchor>
      <Answered answer={answer} failure="Failed to load the fund">
        {(fund) => <Records fund={fund} />}
      </Answered>
    </Stack>
  );
}
