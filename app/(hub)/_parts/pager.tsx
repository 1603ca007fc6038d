'use client';

import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { type ReactElement, useEffect } from 'react';
import { counted, figure } from './wording';

interface PagerProps {
  /** What is paged, in a plural that ends in s: "rows". */
  noun: string;
  offset: number;
  limit: number;
  total: number;
  onChange: (offset: number) => void;
}

export function Pager({ noun, offset, limit, total, onChange }: PagerProps): ReactElement {
  // A list can shrink under the page that is open, as when its last finding is fixed.
  useEffect(() => {
    if (offset > 0 && offset >= total) onChange(Math.max(0, Math.ceil(total / limit) - 1) * limit);
  }, [offset, limit, total, onChange]);

  const end = Math.min(offset + limit, total);
  return (
    <Group gap={6} wrap="nowrap">
      <Text size="xs" c="dimmed" mr={4} aria-live="polite">
        {total > 0 && `${figure(Math.min(offset + 1, end))}–${figure(end)} of ${counted(total, noun.slice(0, -1))}`}
      </Text>
      {total > limit && (
        <>
          <ActionIcon
            variant="default"
            aria-label={`Previous ${noun}`}
            disabled={offset === 0}
            onClick={() => onChange(Math.max(0, offset - limit))}
          >
            <IconChevronLeft size={16} />
          </ActionIcon>
          <ActionIcon
            variant="default"
            aria-label={`Next ${noun}`}
            disabled={end >= total}
            onClick={() => onChange(offset + limit)}
          >
            <IconChevronRight size={16} />
          </ActionIcon>
        </>
      )}
    </Group>
  );
}
