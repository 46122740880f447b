import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import type { Key, NewKey, User } from '#src/domain/user.js';
import { post, send } from '../api/client.js';
import { useAll, useChange } from '../api/queries.js';
import { t } from '../language.js';
import { Dialog } from '../parts/Dialog.js';
import { submitting, useFields } from '../parts/fields.js';
import { Loaded } from '../parts/Loaded.js';
import { Problem } from '../parts/Problem.js';
import { type Column, Records } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { Time } from '../parts/Time.js';
import { Confirm } from '../parts/Confirm.js';
import { Secret } from './Secret.js';

const columns = (path: string): Column<Key>[] => [
  { title: t('名称', 'Name'), cell: ({ name }) => name ?? t('未命名', 'Unnamed') },
  { title: t('创建时间', 'Made'), cell: ({ createdAt }) => <Time at={createdAt} /> },
  {
    title: t('操作', 'Actions'),
    cell: ({ id, revokedAt }) =>
      revokedAt ? (
        <Tag>{t('已吊销', 'Revoked')}</Tag>
      ) : (
        <Confirm
          action={t('吊销', 'Revoke')}
          warning={t('立即生效，使用此密钥的系统将无法访问。', 'Whatever uses this key is shut out at once.')}
          changes={path}
          change={() => send('DELETE', `${path}/${id}`)}
        />
      ),
  },
];

export function Keys({ user, onClose }: { user: User; onClose: () => void }) {
  const path = `/v1/users/${user.id}/keys`;
  const { values, field, set } = useFields({ name: '' });
  const make = useChange(
    path,
    () => post<NewKey>(path, { name: values.name.trim() || undefined }),
    () => set({ name: '' }),
  );
  return (
    <Dialog title={t(`${user.username} 的密钥`, `Keys of ${user.username}`)} onClose={onClose}>
      <Stack>
        <Group component="form" align="flex-end" gap="xs" onSubmit={submitting(make.mutate)}>
          <TextInput flex={1} label={t('用途', 'What it is for')} data-autofocus {...field('name')} />
          <Button type="submit" loading={make.isPending}>
            {t('创建密钥', 'Make a key')}
          </Button>
        </Group>
        <Problem error={make.error} />
        {make.data && (
          <Secret
            secret={make.data.key}
            about={t(
              '持有者可通过 API 和命令行以该用户的身份操作。',
              'Whoever holds it acts as this user, over the API and the command line.',
            )}
          />
        )}
        <Loaded query={useAll<Key>(path)}>
          {(keys) => (
            <Records
              rows={keys}
              columns={columns(path)}
              empty={
                <Text size="sm" c="dimmed">
                  {t('还没有密钥。', 'No keys yet.')}
                </Text>
              }
            />
          )}
        </Loaded>
      </Stack>
    </Dialog>
  );
}
