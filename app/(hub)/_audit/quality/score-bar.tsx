import { Progress } from '@mantine/core';
import type { ReactElement } from 'react';
import { qualityBand } from '../../_parts/bands';

/** Hidden from screen readers, since the figure is shown beside it. */
export function ScoreBar({ score }: { score: number | null }): ReactElement {
  return <Progress aria-hidden size={6} value={score ?? 0} color={`${qualityBand(score ?? 0).color}.7`} />;
}
