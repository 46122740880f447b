import { readFileSync, rmSync } from 'node:fs';
import { loadavg } from 'node:os';
import { startCpir, temporaryDirectory } from '../../test/support/service.js';
import { startTemporal } from '../../test/support/temporal.js';

// The gauges on processes read /proc, so they need Linux.

const MS_A_TICK = 10;

export function cpuMsOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

export const peakMegabytesOf = (pid) =>
  Math.round(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);

export async function secondsOf(work) {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a figure, and beside it the target and whether it is met. */
export function report(name, figure, target, met) {
  const beside = target ? `  (target: ${target}; ${met ? 'met' : 'MISSED'})` : '';
  console.log(`${name.padEnd(58)}${figure}${beside}`);
}

export const reportLoad = () => report('load average', loadavg()[0].toFixed(1));

/** A new Temporal server, tuned as the embedded one is, for as long as `work` takes. */
export async function withTemporal(work) {
  const folder = temporaryDirectory();
  const temporal = await startTemporal(folder);
  try {
    return await work(temporal);
  } finally {
    await temporal.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function withCpir(temporal, settings, work) {
  const service = await startCpir({ ...settings, TEMPORAL_ADDRESS: temporal.address });
  try {
    return await work(service);
  } finally {
    await service.stop();
  }
}

/** Resolves to the batch once it has ended, and throws unless every item completed. */
export async function completed(service, { id }) {
  for (;;) {
    const { body } = await service.get(`/v1/batches/${id}?wait=60`);
    if (body.counts.completed === body.counts.total) return body;
    if (body.status === 'completed') throw new Error(`Items failed: ${JSON.stringify(body.failures)}`);
  }
}

const CLAIMS = ['年金保险保本保息，比存款划算。', '欢迎到网点了解家庭保障方案。', '贷款秒到账，不看征信。'];
const SMALL_PRINT =
  '具体内容以合同条款为准，请在办理前仔细阅读，如有疑问可致电客户服务热线或到就近网点咨询工作人员。';

/** Ads of about 120 characters, all different, two in three of them unlawful. */
export const adsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ref: `${index}`,
    text: `${CLAIMS[index % CLAIMS.length]}${SMALL_PRINT.repeat(2)}（编号a${index}）`,
  }));
