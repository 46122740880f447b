import { Avatar, Box, Group, Menu, Text, UnstyledButton } from '@mantine/core';
import { IconKey, IconLanguage, IconLogout, IconSelector } from '@tabler/icons-react';
import { useState } from 'react';
import { switchLanguage, t } from '../language.js';
import { ChangePassword } from '../login/ChangePassword.js';
import { logOut, useSession } from '../login/session.js';
import { roleName } from '../names.js';
import { announceProblem } from '../parts/Problem.js';

export function Account() {
  const { user } = useSession();
  const [changing, setChanging] = useState(false);
  return (
    <>
      <Menu position="top-start" width="target" shadow="md">
        <Menu.Target>
          <UnstyledButton p={8} w="100%" className="account">
            <Group gap={10} wrap="nowrap">
              <Avatar color="ink" size={32} aria-hidden>
                {Array.from(user.username)[0]?.toUpperCase()}
              </Avatar>
              <Box flex={1} miw={0}>
                <Text size="sm" fw={600} truncate>
                  {user.username}
                </Text>
                <Text size="xs" c="dimmed">
                  {roleName(user.role)}
                </Text>
              </Box>
              <IconSelector size={16} />
            </Group>
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item leftSection={<IconLanguage size={16} />} onClick={switchLanguage}>
            {t('English', '中文')}
          </Menu.Item>
          <Menu.Item leftSection={<IconKey size={16} />} onClick={() => setChanging(true)}>
            {t('修改密码', 'Change password')}
          </Menu.Item>
          <Menu.Item
            leftSection={<IconLogout size={16} />}
            onClick={() => void logOut().catch(announceProblem)}
          >
            {t('退出登录', 'Log out')}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {changing && <ChangePassword onClose={() => setChanging(false)} />}
    </>
  );
}
