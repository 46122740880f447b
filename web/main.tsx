import './policy.js';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './styles/layout.css';
import './styles/tones.css';
import './styles/parts.css';
import './styles/records.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queries } from './api/queries.js';
import { App } from './App.js';
import { NONCE } from './policy.js';
import { contrast, theme } from './theme.js';

createRoot(document.getElementById('root') ?? document.body).render(
  <MantineProvider
    theme={theme}
    cssVariablesResolver={contrast}
    forceColorScheme="light"
    getStyleNonce={() => NONCE}
  >
    <QueryClientProvider client={queries}>
      <Notifications position="top-center" />
      <App />
    </QueryClientProvider>
  </MantineProvider>,
);
