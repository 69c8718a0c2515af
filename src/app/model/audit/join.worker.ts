import { serveJob } from '../jobs/serve.ts';
import { withCheck, type JoinInput } from './join.ts';

serveJob(({ files, overlay }: JoinInput) => withCheck(files, overlay));
