import getPort from 'get-port';
import { apiAt, startCpir, temporaryDirectory } from './service.js';
import { startTemporal } from './temporal.js';

/** The API, a worker and Temporal as three processes, each of which can be killed and started again. */
export async function startDeployment(given, tuning) {
  const folder = temporaryDirectory();
  const temporal = await startTemporal(folder, tuning);
  const port = await getPort();
  const shared = { ...given, CPIR_DATA_DIR: folder, TEMPORAL_ADDRESS: temporal.address };
  const running = { temporal };

  async function start(...parts) {
    if (parts.includes('temporal')) await temporal.start();
    const ours = parts.filter((part) => part !== 'temporal');
    await Promise.all(
      ours.map(async (part) => {
        running[part] = await startCpir({ ...shared, ...(part === 'api' && { CPIR_PORT: `${port}` }) }, part);
      }),
    );
  }
  const kill = (...parts) => Promise.all(parts.map((part) => running[part].kill()));

  await start('api');
  await start('worker');
  return {
    ...apiAt(`http://127.0.0.1:${port}`),
    folder,
    running,
    start,
    kill,
    stop: () => kill('api', 'worker', 'temporal'),
  };
}
