import { Text } from '@mantine/core';
import type { Passage } from '#src/domain/passage.js';
import { NotOfficial } from '../parts/Citations.js';

export const PassageText = ({ passage: { kind, official, text } }: { passage: Passage }) => (
  <Text size="sm" lh={1.8} className="words">
    {text} {kind === 'article' && !official && <NotOfficial />}
  </Text>
);
