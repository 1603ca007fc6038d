'use client';

import type { ReactNode } from 'react';
import { useAnswer } from '@/lib/client/use-answer';
import { listDeliveries } from '@/lib/contract/endpoints/deliveries';
import { Note } from '../note';
import { counted, figure, LISTED, moment } from '../wording';
import { DeliveryLink, dateOf } from './delivery-parts';

/** For a dialog that takes data back: the deliveries that keep it all the same. */
export function HeldByDeliveries(about: { isin: string } | { import_id: string } | { upload_id: string }): ReactNode {
  const { data, error } = useAnswer(listDeliveries, { query: { ...about, limit: LISTED } });
  if (error)
    return <Note severity="warning">The deliveries could not be checked. Those that hold this data keep it.</Note>;
  if (!data?.total) return null;
  const { rows, total } = data;
  return (
    <Note severity="warning">
      {counted(total, 'delivery', 'deliveries')} {'isin' in about ? 'will still' : 'may still'} hold this data:{' '}
      {rows.map((row, index) => (
        <span key={row.id}>
          {index > 0 && '; '}
          <DeliveryLink id={row.id}>
            {row.recipient}, {moment(dateOf(row))}
          </DeliveryLink>
          {!row.approved_at && ' (a draft, which you can delete)'}
        </span>
      ))}
      {total > rows.length && ` and ${figure(total - rows.length)} more`}. Approved ones stay in the archive.
    </Note>
  );
}
