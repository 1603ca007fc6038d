import { Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { FindingView } from '@/lib/contract/schemas/quality';
import { SEVERITIES } from '@/lib/record/finding';
import { SeverityChip } from '../../_parts/chips';
import { TakeSide } from '../../_parts/take-side';
import { useFirstFew } from '../../_parts/use-first-few';
import { GapFiller, isGap } from '../gap-filler';

export function RowFindings({ isin, findings }: { isin: string | null; findings: FindingView[] }): ReactElement {
  const worstFirst = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const { shown, moreLine } = useFirstFew(worstFirst, 'finding');
  return (
    <Stack gap={6}>
      {shown.map(({ rule, severity, field, message }) => (
        <Group key={`${rule} ${field.code} ${message}`} gap={8} wrap="nowrap" align="baseline">
          <SeverityChip severity={severity} />
          <Stack gap={4} miw={0}>
            <Text fz={13} mt={1}>
              {!message.includes(field.label) && <b>{field.label}: </b>}
              {message}
            </Text>
            {isin && <TakeSide isin={isin} rule={rule} code={field.code} message={message} />}
          </Stack>
          {isin && isGap(rule) && <GapFiller isin={isin} field={field} />}
        </Group>
      ))}
      {moreLine}
    </Stack>
  );
}
