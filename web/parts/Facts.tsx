import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';

type Fact = [label: string, value: ReactNode];

/** Those that have no value are left out. */
export const Facts = ({ facts, columns = 2 }: { facts: Fact[]; columns?: number }) => (
  <SimpleGrid component="dl" cols={{ base: 2, md: columns }} m={0} verticalSpacing="sm">
    {facts
      .filter(([, value]) => Boolean(value))
      .map(([label, value]) => (
        <div key={label}>
          <Text component="dt" size="xs" c="dimmed">
            {label}
          </Text>
          <Text component="dd" size="sm" className="words">
            {value}
          </Text>
        </div>
      ))}
  </SimpleGrid>
);
