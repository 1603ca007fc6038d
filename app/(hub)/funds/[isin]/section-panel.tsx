import { Paper, Text, UnstyledButton } from '@mantine/core';
import { IconAlertTriangle, IconChevronRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../../_parts/chips';
import { Rows } from '../../_parts/rows';
import { counted } from '../../_parts/wording';
import { faultsIn, type Section } from './cell-filters';
import classes from './fund.module.css';
import { anchorOf } from './use-folding';

interface SectionPanelProps {
  section: Section;
  isOpen: boolean;
  onToggle: () => void;
  /** Its rows. */
  children: ReactNode;
}

export function SectionPanel({ section, isOpen, onToggle, children }: SectionPanelProps): ReactElement {
  const { title, reported, cells } = section;
  const faults = faultsIn(section);
  return (
    <Paper
      component="section"
      id={anchorOf(`section ${title}`)}
      aria-label={title}
      withBorder
      radius="md"
      className={classes.section}
    >
      <h2>
        <UnstyledButton aria-expanded={isOpen} onClick={onToggle}>
          <IconChevronRight size={16} aria-hidden />
          <span>{title}</span>
          {!reported && <Chip>Not reported</Chip>}
          {faults > 0 && (
            <Chip color="yellow" leftSection={<IconAlertTriangle size={13} aria-hidden />}>{`${faults} to check`}</Chip>
          )}
          <Text span size="xs" c="dimmed" textWrap="nowrap">
            {counted(cells.filter(({ value }) => value !== null).length, 'value')}
          </Text>
        </UnstyledButton>
      </h2>
      {isOpen && <Rows label={title}>{children}</Rows>}
    </Paper>
  );
}
