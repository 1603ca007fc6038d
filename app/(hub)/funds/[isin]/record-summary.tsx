import { Group, Paper, Stack, Text, UnstyledButton } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { FundRecordView } from '@/lib/contract/endpoints/funds';
import { scoreText } from '../../_parts/bands';
import { Chip } from '../../_parts/chips';
import { ScoreRing } from '../../_parts/score-ring';
import { counted } from '../../_parts/wording';
import { cellsOf, faultsIn, type Section } from './cell-filters';
import classes from './fund.module.css';

const DIMENSIONS = [
  ['completeness', 'Completeness'],
  ['accuracy', 'Accuracy'],
  ['consistency', 'Consistency'],
  ['timeliness', 'Timeliness'],
] as const;

export function RecordSummary({ record, children }: { record: FundRecordView; children: ReactNode }): ReactElement {
  const findings = cellsOf(record).flatMap((cell) => cell.findings);
  const tally = (severity: string): string =>
    counted(findings.filter((finding) => finding.severity === severity).length, severity);
  return (
    <Paper component="section" aria-label="Scores" withBorder radius="md" p="md">
      <Stack gap={4}>
        <Group gap={8} wrap="nowrap" mb={4}>
          <ScoreRing score={record.scores.overall} size={76} />
          <div>
            <Text size="sm" fw={600}>
              Overall score
            </Text>
            <Text size="xs" c="dimmed">
              {tally('error')}, {tally('warning')}
            </Text>
          </div>
        </Group>
        {DIMENSIONS.map(([key, label]) => (
          <Group key={key} justify="space-between">
            <Text size="sm" c="dimmed">
              {label}
            </Text>
            <Text size="sm">{scoreText(record.scores[key])}</Text>
          </Group>
        ))}
        <Stack gap={6} mt={8}>
          {children}
        </Stack>
      </Stack>
    </Paper>
  );
}

export function Contents({ sections, onJump }: { sections: Section[]; onJump: (title: string) => void }): ReactElement {
  return (
    <nav aria-label="Sections" className={classes.contents}>
      {sections.map((section) => (
        <UnstyledButton key={section.title} onClick={() => onJump(section.title)}>
          {section.title}
          {faultsIn(section) > 0 && <Chip color="yellow">{faultsIn(section)}</Chip>}
        </UnstyledButton>
      ))}
    </nav>
  );
}
