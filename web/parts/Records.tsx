import { Button, Group, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { PAGE_SIZE, type Pages } from '../api/queries.js';
import { t } from '../language.js';
import { Loaded } from './Loaded.js';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  width?: number;
  /** On a phone, where there is no heading row, the cell means nothing without its title. */
  labelled?: boolean;
}

interface Props<Row> {
  columns: Column<Row>[];
  empty: ReactNode;
}

export function Records<Row>({ rows, columns, empty }: Props<Row> & { rows: readonly Row[] }) {
  if (rows.length === 0) return empty;
  return (
    <Table className="records" highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          {columns.map(({ title, width }) => (
            <Table.Th key={title} w={width}>
              {title}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row, index) => (
          <Table.Tr key={(Object(row) as { id?: string }).id ?? index}>
            {columns.map(({ title, cell, labelled }) => (
              <Table.Td key={title} data-label={labelled ? title : undefined}>
                {cell(row)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export const Pager = ({ number, back, forward }: Omit<Pages<unknown>, 'query'>) =>
  (back ?? forward) && (
    <Group justify="flex-end" gap="xs" p="sm">
      <Text size="sm" c="dimmed" mr="xs">
        {t(`第 ${number} 页`, `Page ${number}`)}
      </Text>
      <Button size="xs" variant="default" disabled={!back} onClick={back}>
        {t('上一页', 'Previous')}
      </Button>
      <Button size="xs" variant="default" disabled={!forward} onClick={forward}>
        {t('下一页', 'Next')}
      </Button>
    </Group>
  );

export function PagedRecords<Row>({ pages, ...table }: Props<Row> & { pages: Pages<Row> }) {
  return (
    <div aria-busy={pages.query.isPlaceholderData}>
      <Loaded query={pages.query}>{({ items }) => <Records rows={items} {...table} />}</Loaded>
      <Pager {...pages} />
    </div>
  );
}

/** A page at a time of a list that is held whole. */
export function Paged<Row>({ rows, children }: { rows: Row[]; children: (rows: Row[]) => ReactNode }) {
  const [wanted, turnTo] = useState(1);
  const last = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const number = Math.min(wanted, last);
  return (
    <>
      {children(rows.slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE))}
      <Pager
        number={number}
        back={number > 1 ? () => turnTo(number - 1) : undefined}
        forward={number < last ? () => turnTo(number + 1) : undefined}
      />
    </>
  );
}
