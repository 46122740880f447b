import { Anchor, Button, Stack, TextInput } from '@mantine/core';
import { useHash } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { ADMIN, type Link as OneTimeLink, type Session } from '#src/domain/user.js';
import { post, Refusal } from '../api/client.js';
import { SESSION } from '../api/queries.js';
import { t } from '../language.js';
import { submitting } from '../parts/fields.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { Problem } from '../parts/Problem.js';
import { Door } from './Door.js';
import { useNewPassword } from './NewPassword.js';
import { enter } from './session.js';

function Form({ token, link }: { token: string; link: OneTimeLink }) {
  const [, navigate] = useLocation();
  const [username, setUsername] = useState(link.username ?? ADMIN);
  const { password, ready, inputs } = useNewPassword();
  const setup = link.purpose === 'setup';
  const redeem = useMutation({
    mutationFn: () => post<Session>('/v1/links/redeem', { token, password, ...(setup && { username }) }),
    onSuccess(session) {
      enter(session);
      navigate('/', { replace: true });
    },
  });
  return (
    <form onSubmit={submitting(redeem.mutate)}>
      <Stack>
        <TextInput
          label={t('用户名', 'Username')}
          autoComplete="username"
          readOnly={!setup}
          variant={setup ? 'default' : 'filled'}
          value={username}
          onChange={({ target }) => setUsername(target.value)}
        />
        {inputs}
        <Problem error={redeem.error} />
        <Button type="submit" disabled={!ready} loading={redeem.isPending}>
          {t('保存并登录', 'Save and log in')}
        </Button>
      </Stack>
    </form>
  );
}

/** Where every one-time link leads. Its token is in the fragment, which reaches no log. */
export function SetPasswordPage() {
  const [hash] = useHash({ getInitialValueInEffect: false });
  const token = new URLSearchParams(hash.slice(1)).get('token') ?? '';
  const link = useQuery({
    queryKey: [SESSION, token],
    queryFn: () => post<OneTimeLink>('/v1/links/lookup', { token }),
    staleTime: Infinity,
  });
  const spent = link.error instanceof Refusal && [400, 404].includes(link.error.status);

  return (
    <Door
      title={
        link.data?.purpose === 'setup' ? t('创建管理员', 'Create the admin') : t('设置密码', 'Set a password')
      }
    >
      {spent ? (
        <Stack>
          <Notice
            tone="medium"
            role="alert"
            title={t('链接已使用或已过期', 'This link is used or has expired')}
          >
            {t('请向管理员索取新的链接。', 'Ask an admin for a new one.')}
          </Notice>
          <Anchor component={Link} href="/" size="sm">
            {t('前往登录', 'Go to the login')}
          </Anchor>
        </Stack>
      ) : (
        <Loaded query={link}>{(found) => <Form token={token} link={found} />}</Loaded>
      )}
    </Door>
  );
}
