import { answerActivities } from './answer.js';
import { batchActivities } from './batch.js';
import type { Dependencies } from './context.js';
import { pastedActivities } from './pasted.js';
import { questionActivities } from './question.js';
import { saveActivities } from './save.js';
import { screenActivities } from './screen.js';
import { sectionActivities } from './section.js';
import { settleActivities } from './settle.js';
import { toolActivities } from './tools.js';

export const createActivities = (dependencies: Dependencies) => ({
  ...screenActivities(dependencies),
  ...sectionActivities(dependencies),
  ...toolActivities(dependencies),
  ...settleActivities(dependencies),
  ...saveActivities(dependencies),
  ...batchActivities(dependencies),
  ...questionActivities(dependencies),
  ...pastedActivities(dependencies),
  ...answerActivities(dependencies),
});

export type Activities = ReturnType<typeof createActivities>;
