import { TextInput } from '@mantine/core';
import { Password } from '#src/domain/user.js';
import { t } from '../language.js';
import { useFields } from '../parts/fields.js';

export function useNewPassword() {
  const { values, field } = useFields({ password: '', again: '' });
  const { password, again } = values;
  const weak = !Password.safeParse(password).success;
  const inputs = (
    <>
      <TextInput
        label={t('新密码', 'New password')}
        description={t(
          '至少 12 个字符，其中至少 5 个互不相同',
          'At least 12 characters, 5 of them different',
        )}
        type="password"
        autoComplete="new-password"
        error={again !== '' && weak && t('密码不符合要求', 'This password is too weak')}
        {...field('password')}
      />
      <TextInput
        label={t('再次输入', 'Once more')}
        type="password"
        autoComplete="new-password"
        error={!password.startsWith(again) && t('两次输入不一致', 'The two differ')}
        {...field('again')}
      />
    </>
  );
  return { password, ready: !weak && password === again, inputs };
}
