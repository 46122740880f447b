import { Stack } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import { useState } from 'react';
import type { Imported, KnowledgeDocument } from '#src/domain/knowledge.js';
import { formOf, post, send } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { count, t } from '../language.js';
import { useRole } from '../login/session.js';
import { Confirm } from '../parts/Confirm.js';
import { Empty } from '../parts/Empty.js';
import { Notice } from '../parts/Notice.js';
import { Opener } from '../parts/Opener.js';
import { Panel } from '../parts/Page.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { Time } from '../parts/Time.js';
import { UploadDialog } from '../parts/UploadDialog.js';
import { Readable } from './Passages.js';

const DOCUMENTS = '/v1/knowledge/documents';

const columns = (): Column<KnowledgeDocument>[] => [
  {
    title: t('文件', 'Document'),
    cell: ({ id, title, name }) => <Readable title={title} note={name} filter={{ documentId: id }} />,
  },
  {
    title: t('类型', 'Kind'),
    width: 140,
    cell: ({ regulation }) => (
      <Tag>{regulation ? t('法规原文', 'Regulation') : t('本机构文件', "The firm's own")}</Tag>
    ),
  },
  { title: t('段落', 'Passages'), width: 100, labelled: true, cell: ({ passages }) => count(passages) },
  { title: t('导入时间', 'Imported'), width: 160, cell: ({ importedAt }) => <Time at={importedAt} /> },
];

const removal = (): Column<KnowledgeDocument> => ({
  title: t('操作', 'Actions'),
  width: 110,
  cell: ({ id, name }) => (
    <Confirm
      action={t('移除', 'Remove')}
      warning={t(`审查和问答将不再引用“${name}”。`, `Reviews and answers will no longer draw on "${name}".`)}
      changes="/v1/knowledge"
      change={() => send('DELETE', `${DOCUMENTS}/${id}`)}
    />
  ),
});

const Outcome = ({ items, refused }: Imported) => (
  <>
    <Notice
      tone="good"
      role="status"
      title={t(`已导入 ${items.length} 个文件`, `Imported: ${items.length}`)}
    />
    {items.map(
      ({ id, name, unread }) =>
        unread.length > 0 && (
          <Notice key={id} tone="medium" title={t(`${name} 有内容未能读取`, `Part of ${name} was not read`)}>
            {unread.join('；')}
          </Notice>
        ),
    )}
    {refused.map(({ name, message }, index) => (
      <Notice key={index} tone="high" role="alert" title={t(`未导入 ${name}`, `Not imported: ${name}`)}>
        {message}
      </Notice>
    ))}
  </>
);

export function Documents() {
  const admin = useRole('admin');
  const pages = usePages<KnowledgeDocument>(DOCUMENTS);
  const [imported, setImported] = useState<Imported>();
  return (
    <Stack gap="sm">
      {imported && <Outcome {...imported} />}
      <Panel
        title={t('法规原文与本机构文件', "Regulations and the firm's own files")}
        actions={
          admin && (
            <Opener size="xs" label={t('导入文件', 'Import')}>
              {(close) => (
                <UploadDialog
                  multiple
                  title={t('导入文件', 'Import documents')}
                  hint={t(
                    'Word、PDF、网页或文本；再次导入同一文件即替换',
                    'Word, PDF, HTML or text. Importing one again replaces it',
                  )}
                  changes="/v1/knowledge"
                  upload={(files) => post<Imported>(DOCUMENTS, formOf(files))}
                  onDone={setImported}
                  onClose={close}
                />
              )}
            </Opener>
          )
        }
      >
        <PagedRecords
          pages={pages}
          columns={admin ? [...columns(), removal()] : columns()}
          empty={
            <Empty
              icon={IconFileImport}
              title={t('还没有导入文件', 'Nothing has been imported')}
              hint={t(
                '管理员导入法规原文后，审查意见会引用原文而非摘要；本机构的制度文件可用于问答。',
                "Once an admin imports a regulation, findings quote its words instead of a summary. The firm's own files inform answers.",
              )}
            />
          }
        />
      </Panel>
    </Stack>
  );
}
