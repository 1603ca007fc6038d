import '@mantine/charts/styles.css';
import { LineChart } from '@mantine/charts';
import type { ReactElement } from 'react';
import type { FeePoint } from './fee-points';

/** The tooltip also asks for a label while it points at nothing. */
const dayOf = (time: unknown): string => (typeof time === 'number' ? new Date(time).toISOString().slice(0, 10) : '');

export default function FeeChart({ label, points }: { label: string; points: FeePoint[] }): ReactElement {
  const told = points.map(({ time, percent }) => `${percent}% from ${dayOf(time)}`).join(', ');
  return (
    <div role="img" aria-label={`${label} over time: ${told}`}>
      <LineChart
        h={150}
        data={points}
        dataKey="time"
        series={[{ name: 'percent', label, color: 'var(--mantine-primary-color-filled)' }]}
        curveType="stepAfter"
        accessibilityLayer={false}
        valueFormatter={(percent) => `${percent}%`}
        xAxisProps={{
          type: 'number',
          domain: ['dataMin', 'dataMax'],
          ticks: points.map(({ time }) => time),
          tickFormatter: dayOf,
          padding: { left: 12, right: 36 },
        }}
        tooltipProps={{ labelFormatter: dayOf }}
      />
    </div>
  );
}
