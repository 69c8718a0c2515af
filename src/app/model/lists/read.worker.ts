import { serveJob } from '../jobs/serve.ts';
import { readChosen } from './read-chosen.ts';

serveJob(readChosen);
