import { TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { send } from '../api/client.js';
import { SESSION } from '../api/queries.js';
import { t } from '../language.js';
import { FormDialog } from '../parts/Dialog.js';
import { useFields } from '../parts/fields.js';
import { announce } from '../parts/Problem.js';
import { useNewPassword } from './NewPassword.js';

export function ChangePassword({ onClose }: { onClose: () => void }) {
  const { values, field } = useFields({ currentPassword: '' });
  const { password, ready, inputs } = useNewPassword();
  const request = useMutation({
    mutationFn: () => send('PUT', `${SESSION}/password`, { ...values, password }),
    onSuccess() {
      announce(t('密码已修改，其他设备已退出登录', 'Changed. Your other logins have ended'));
      onClose();
    },
  });
  return (
    <FormDialog
      size="md"
      title={t('修改密码', 'Change password')}
      action={t('保存', 'Save')}
      onSubmit={request.mutate}
      {...{ request, ready, onClose }}
    >
      <TextInput
        label={t('当前密码', 'Current password')}
        type="password"
        autoComplete="current-password"
        data-autofocus
        {...field('currentPassword')}
      />
      {inputs}
    </FormDialog>
  );
}
