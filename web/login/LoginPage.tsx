import { Button, Code, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Session } from '#src/domain/user.js';
import { post, Refusal } from '../api/client.js';
import { SESSION, useGet } from '../api/queries.js';
import { t } from '../language.js';
import { submitting, useFields } from '../parts/fields.js';
import { Notice } from '../parts/Notice.js';
import { Problem } from '../parts/Problem.js';
import { Door } from './Door.js';
import { enter } from './session.js';

export function LoginPage() {
  const { values, field } = useFields({ username: '', password: '' });
  const setup = useGet<{ needed: boolean }>('/v1/setup');
  const login = useMutation({ mutationFn: () => post<Session>(SESSION, values), onSuccess: enter });

  return (
    <Door title={t('登录', 'Log in')}>
      <form onSubmit={submitting(login.mutate)}>
        <Stack>
          {setup.data?.needed && (
            <Notice tone="low" title={t('尚未创建管理员', 'There is no admin yet')}>
              {t(
                '请打开服务启动时打印的一次性链接，或运行 ',
                'Open the link that the service printed, or run ',
              )}
              <Code>cpir user link admin</Code>
            </Notice>
          )}
          <TextInput
            label={t('用户名', 'Username')}
            autoComplete="username"
            autoCapitalize="off"
            autoFocus
            required
            withAsterisk={false}
            {...field('username')}
          />
          <TextInput
            label={t('密码', 'Password')}
            type="password"
            autoComplete="current-password"
            required
            withAsterisk={false}
            {...field('password')}
          />
          {login.error instanceof Refusal && login.error.status === 401 ? (
            <Notice
              tone="high"
              role="alert"
              title={t('用户名或密码不正确', 'The username or password is wrong')}
            />
          ) : (
            <Problem error={login.error} />
          )}
          <Button type="submit" loading={login.isPending}>
            {t('登录', 'Log in')}
          </Button>
        </Stack>
      </form>
    </Door>
  );
}
