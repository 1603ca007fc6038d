'use client';

import { Paper, Stack } from '@mantine/core';
import { IconChartDonut } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { type Gaps, getGaps } from '@/lib/contract/endpoints/gaps';
import type { DataType } from '@/lib/standards/types';
import { NoDataYet } from '../_parts/no-data-yet';
import { PageHead } from '../_parts/page-head';
import { Answered } from '../_parts/states';
import { UniverseSwitch, useUniverse } from '../_parts/universe-switch';
import { counted } from '../_parts/wording';
import { RankedFields } from './ranked-fields';
import { isinsIn, ReadinessChart } from './readiness-chart';

function Standards({ standards }: Gaps): ReactElement {
  const [chosen, setChosen] = useState<DataType>();
  const shown =
    standards.find(({ data_type, not_ready }) => (chosen ? data_type === chosen : not_ready > 0)) ?? standards[0];
  if (!shown || isinsIn(shown) === 0) {
    return (
      <Paper withBorder radius="md">
        <NoDataYet
          icon={<IconChartDonut />}
          title="No open share classes yet"
          description="After your first upload, this page shows what is still missing."
        />
      </Paper>
    );
  }
  return (
    <>
      <ReadinessChart standards={standards} chosen={shown.data_type} onChoose={setChosen} />
      <RankedFields key={shown.data_type} gaps={shown} />
    </>
  );
}

export function GapsOverview({ first }: { first: Gaps }): ReactElement {
  const { exists, universe, isUsual } = useUniverse();
  const answer = useAnswer(getGaps, { query: { universe } }, isUsual ? first : undefined);
  const { closed } = answer.data ?? first;
  const leftOut = closed > 0 ? ` Left out: ${counted(closed, 'closed share class', 'closed share classes')}.` : '';
  return (
    <Stack>
      <PageHead
        title="Gaps"
        description={`How many ISINs are Ready, and which missing or faulty fields hold the others back.${leftOut}`}
      >
        {exists && <UniverseSwitch />}
      </PageHead>
      <Answered answer={answer} failure="Failed to load the gaps">
        {(gaps) => <Standards {...gaps} />}
      </Answered>
    </Stack>
  );
}
