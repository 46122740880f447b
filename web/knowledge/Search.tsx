import { Box, Paper, Text } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import type { Passage } from '#src/domain/passage.js';
import { withQuery } from '../api/client.js';
import { type List, useGet } from '../api/queries.js';
import { t } from '../language.js';
import { Empty } from '../parts/Empty.js';
import { Loaded } from '../parts/Loaded.js';
import { SearchBox } from '../parts/SearchBox.js';
import { PassageList, Passages } from './Passages.js';

export function Search() {
  const [q, setQ] = useState('');
  const found = useGet<List<Passage>>(withQuery('/v1/knowledge/search', { q }), { enabled: q !== '' });
  return (
    <Paper>
      <Box p="md" role="search">
        <SearchBox
          aria-label={t('检索', 'Search')}
          placeholder={t('检索法规条文、术语和导入的文件', 'Search articles, terms and documents')}
          value={q}
          onSearch={setQ}
        />
      </Box>
      {q === '' ? (
        <>
          <Text size="xs" c="dimmed" px="md">
            {t('术语表', 'Glossary')}
          </Text>
          <Passages filter={{ kind: 'term' }} />
        </>
      ) : (
        <Loaded query={found}>
          {({ items }) =>
            items.length > 0 ? (
              <PassageList passages={items} />
            ) : (
              <Empty icon={IconSearchOff} title={t('没有找到相关内容', 'Nothing relevant was found')} />
            )
          }
        </Loaded>
      )}
    </Paper>
  );
}
