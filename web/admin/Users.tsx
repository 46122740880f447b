import { Button, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { ADMIN, type NewLink, type Role, type User } from '#src/domain/user.js';
import { beijingTime } from '#src/reports/wording.js';
import { post, send } from '../api/client.js';
import { useChange, usePages } from '../api/queries.js';
import { t } from '../language.js';
import { roleName } from '../names.js';
import { Choice } from '../parts/Choice.js';
import { Confirm } from '../parts/Confirm.js';
import { Dialog, FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';
import { Opener } from '../parts/Opener.js';
import { Panel } from '../parts/Page.js';
import { announceProblem } from '../parts/Problem.js';
import { type Column, PagedRecords } from '../parts/Records.js';
import { Tag } from '../parts/Tag.js';
import { Keys } from './Keys.js';
import { Secret } from './Secret.js';

const USERS = '/v1/users';

const linkFor = ({ id }: User) => post<NewLink>(`${USERS}/${id}/links`);
const patch = ({ id }: User, changes: Partial<User>) => send('PATCH', `${USERS}/${id}`, changes);

const LinkDialog = ({
  link: { url, username, expiresAt },
  onClose,
}: {
  link: NewLink;
  onClose: () => void;
}) => (
  <Dialog
    title={t(`${username ?? ''} 设置密码的链接`, `A link for ${username ?? ''} to set a password`)}
    onClose={onClose}
  >
    <Secret
      secret={url}
      about={t(
        `请交给本人。只能使用一次，${beijingTime(expiresAt)} 前有效。`,
        `Hand it over yourself. It works once, until ${beijingTime(expiresAt)} Beijing time.`,
      )}
    />
  </Dialog>
);

const RoleChoice = ({ role, onChange }: { role: Role; onChange: (role: Role) => void }) => (
  <Choice
    label={t('角色', 'Role')}
    description={t(
      '送审人只能看到自己的文案；审核员可查看全部并签署；管理员另可管理用户和知识库。',
      'A submitter sees only her own copy. A reviewer sees all, and signs. An admin also manages users and knowledge.',
    )}
    options={roleName.options()}
    value={role}
    onChange={(chosen) => onChange(chosen ?? role)}
  />
);

function NewUser({ onClose }: { onClose: () => void }) {
  const { values, field } = useFields({ username: '' });
  const [role, setRole] = useState<Role>('submitter');
  const request = useChange(USERS, () => post<User>(USERS, { ...values, role }).then(linkFor));
  if (request.data) return <LinkDialog link={request.data} onClose={onClose} />;
  return (
    <FormDialog
      size="md"
      title={t('添加用户', 'Add a user')}
      action={t('添加', 'Add')}
      onSubmit={request.mutate}
      {...{ request, onClose }}
    >
      <TextInput
        label={t('用户名', 'Username')}
        required
        autoComplete="off"
        data-autofocus
        {...field('username')}
      />
      <RoleChoice role={role} onChange={setRole} />
    </FormDialog>
  );
}

function ChangeRole({ user, onClose }: { user: User; onClose: () => void }) {
  const [role, setRole] = useState(user.role);
  const request = useChange('/v1/', () => patch(user, { role }), onClose);
  return (
    <FormDialog
      size="md"
      title={user.username}
      action={t('保存', 'Save')}
      onSubmit={request.mutate}
      {...{ request, onClose }}
    >
      <RoleChoice role={role} onChange={setRole} />
    </FormDialog>
  );
}

function Actions({ user }: { user: User }) {
  const link = useChange(USERS, linkFor);
  const enable = useChange(USERS, () => patch(user, { disabled: false }));
  const quiet = { variant: 'subtle', size: 'compact-sm' };
  if (user.disabled)
    return (
      <Button {...quiet} onClick={() => enable.mutate(undefined, { onError: announceProblem })}>
        {t('启用', 'Enable')}
      </Button>
    );
  return (
    <Group gap={2}>
      <Opener quiet label={t('密钥', 'Keys')}>
        {(close) => <Keys user={user} onClose={close} />}
      </Opener>
      <Button {...quiet} onClick={() => link.mutate(user, { onError: announceProblem })}>
        {user.hasPassword ? t('重置密码', 'Reset password') : t('邀请链接', 'Invite')}
      </Button>
      {link.data && <LinkDialog link={link.data} onClose={link.reset} />}
      {user.username !== ADMIN && (
        <>
          <Opener quiet label={t('更改角色', 'Change role')}>
            {(close) => <ChangeRole user={user} onClose={close} />}
          </Opener>
          <Confirm
            action={t('停用', 'Disable')}
            warning={t(
              `${user.username} 的登录和密钥将立即失效。`,
              `The logins and keys of ${user.username} stop working at once.`,
            )}
            changes={USERS}
            change={() => patch(user, { disabled: true })}
          />
        </>
      )}
    </Group>
  );
}

function Standing({ disabled, hasPassword }: User) {
  if (disabled) return <Tag tone="high">{t('已停用', 'Disabled')}</Tag>;
  return hasPassword ? (
    <Tag tone="low">{t('可登录', 'Can log in')}</Tag>
  ) : (
    <Tag>{t('未设密码', 'No password')}</Tag>
  );
}

const columns = (): Column<User>[] => [
  { title: t('用户名', 'Username'), cell: ({ username }) => <b>{username}</b> },
  { title: t('角色', 'Role'), cell: ({ role }) => roleName(role) },
  { title: t('状态', 'Standing'), cell: (user) => <Standing {...user} /> },
  { title: t('操作', 'Actions'), width: 400, cell: (user) => <Actions user={user} /> },
];

export function Users() {
  return (
    <Panel
      title={t('用户', 'Users')}
      actions={
        <Opener size="xs" label={t('添加用户', 'Add a user')}>
          {(close) => <NewUser onClose={close} />}
        </Opener>
      }
    >
      <PagedRecords pages={usePages<User>(USERS)} columns={columns()} empty={null} />
    </Panel>
  );
}
