import { addUser, invite } from '../support/people.js';
import { startCpir } from '../support/service.js';

const LIMIT = 10;

test('people behind a proxy that sends one Authorization header for all are counted apart', async () => {
  const service = await startCpir({ CPIR_REQUESTS_PER_MINUTE: `${LIMIT}` });
  try {
    const browser = async () => invite(service, await addUser(service, 'submitter'));
    const [busy, idle] = [await browser(), await browser()];
    const ask = async (who) =>
      (await who.send('GET', '/v1/status', undefined, { authorization: 'Basic Z2F0ZXdheQ==' })).status;
    for (let asked = 0; asked < LIMIT; asked++) await ask(busy);
    expect([await ask(busy), await ask(idle)]).toEqual([429, 200]);
  } finally {
    await service.stop();
  }
});
