import { Checkbox, Group, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { displayValue } from '@/lib/convert/display';
import { cut } from '@/lib/read/cut';
import { Chip } from '../../_parts/chips';
import { counted, DATA_TYPE_NAMES } from '../../_parts/wording';
import classes from './start.module.css';
import type { Start, StartOffer } from './use-start';
import { whyRelated } from './why-related';

const KINDS = [
  { relation: 'same', title: 'The same fact in another standard' },
  { relation: 'related', title: 'Related facts: tick those that hold' },
  { relation: 'default', title: 'Your firm’s defaults' },
] as const;

function originOf({ field, from, relation }: StartOffer): string | undefined {
  if (!from) return undefined;
  const source = `From ${from.label} in ${DATA_TYPE_NAMES[from.data_type]}.`;
  return relation === 'related' ? `${source} ${whyRelated(field)}` : source;
}

function Offer({ offer, start }: { offer: StartOffer; start: Start }): ReactElement {
  const { field, from, example, isins } = offer;
  const isAnswered = start.answers.some((answer) => answer.field.key === field.key && answer.text !== '');
  return (
    <li>
      <Checkbox
        size="xs"
        styles={{ label: { fontSize: 14 }, description: { fontSize: 12 } }}
        label={field.label}
        description={originOf(offer)}
        checked={start.isTaken(offer)}
        onChange={(event) => start.take([offer], event.currentTarget.checked)}
      />
      <Group justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
        <Text size="sm" lh={1.3} c={isins === 0 ? 'dimmed' : undefined} td={isins === 0 ? 'line-through' : undefined}>
          {from && isins > 1 && (
            <Text span inherit c="dimmed">
              Such as{' '}
            </Text>
          )}
          {cut(displayValue(field, example), 80)}
        </Text>
        <Chip>{isins === 0 && isAnswered ? 'Your answer is used' : counted(isins, 'ISIN')}</Chip>
      </Group>
    </li>
  );
}

export function Offers({ offers, start }: { offers: StartOffer[]; start: Start }): ReactNode {
  if (offers.length === 0)
    return (
      <Text size="sm" c="dimmed">
        Neither the other standards nor your defaults have anything to add.
      </Text>
    );
  return KINDS.map(({ relation, title }) => {
    const ofKind = offers.filter((offer) => offer.relation === relation);
    const taken = ofKind.filter(start.isTaken).length;
    return (
      ofKind.length > 0 && (
        <Stack key={relation} gap={6}>
          <Checkbox
            size="xs"
            px={13}
            fw={600}
            label={title}
            checked={taken === ofKind.length}
            indeterminate={taken > 0 && taken < ofKind.length}
            onChange={() => start.take(ofKind, taken < ofKind.length)}
          />
          <ul className={classes.offers} aria-label={title}>
            {ofKind.map((offer) => (
              <Offer key={offer.id} offer={offer} start={start} />
            ))}
          </ul>
        </Stack>
      )
    );
  });
}
