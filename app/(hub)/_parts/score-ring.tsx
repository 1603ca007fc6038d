import { RingProgress, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { qualityBand, scoreText } from './bands';

export function ScoreRing({ score, size }: { score: number | null; size: number }): ReactElement {
  return (
    <RingProgress
      size={size}
      thickness={Math.round(size / 14)}
      roundCaps={Boolean(score)}
      rootColor="var(--mantine-color-default-border)"
      sections={score === null ? [] : [{ value: score, color: `${qualityBand(score).color}.7` }]}
      label={
        <Text ta="center" fw={600} fz={score === null ? 12 : Math.round(size / 5)} lh={1.1} px={score === null ? 8 : 0}>
          {scoreText(score)}
        </Text>
      }
    />
  );
}
