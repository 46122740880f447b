// How soon a batch goes on after kill -9. The clock starts when the restart does, and stops when every review
// that was open at the kill has ended. The model is scripted, and answers at once.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gate, submit } from '../test/support/batches.js';
import { startDeployment } from '../test/support/deployment.js';
import { startModel } from '../test/support/model.js';
import { adsOf, completed, report, reportLoad, secondsOf } from './support/gauges.js';

const [SLOTS, ITEMS] = [4, 8];
const FAULTS = [
  { name: 'nothing killed', parts: [], downSeconds: 0 },
  { name: 'the worker killed', parts: ['worker'], downSeconds: 0 },
  { name: 'the API killed', parts: ['api'], downSeconds: 0 },
  { name: 'Temporal killed, and down for 20 s', parts: ['temporal'], downSeconds: 20 },
  { name: 'all three killed', parts: ['api', 'worker', 'temporal'], downSeconds: 0 },
];

const model = await startModel();
const deployment = await startDeployment({ ...model.settings, CPIR_MODEL_CONCURRENCY: `${SLOTS}` });
try {
  for (const { name, parts, downSeconds } of FAULTS) {
    const slots = gate(() => model.requests.length > SLOTS);
    model.play(slots.script);
    const batch = await submit(deployment, adsOf(ITEMS));
    await slots.holding(SLOTS);
    await deployment.kill(...parts);
    slots.open();
    await sleep(downSeconds * 1000);
    const seconds = await secondsOf(async () => {
      await deployment.start(...parts);
      await completed(deployment, batch);
    });
    const figure = `${seconds.toFixed(1)} s, ${model.requests.length - ITEMS * 2} calls repeated`;
    report(name, figure, parts.length > 0 && 'within 15 s', seconds <= 15);
  }
} finally {
  await deployment.stop();
  model.close();
  rmSync(deployment.folder, { recursive: true, force: true });
}
reportLoad();
