import { memoiseLast } from '../../base/memoise.ts';
import type { PathRequest } from '../../edit/path.ts';
import { planPath, type PathPlan } from '../../edit/path-plan.ts';
import { parse } from '../../robots/parse.ts';
import { serveJob } from '../model/jobs/serve.ts';

export interface PathInput {
  readonly text: string;
  readonly request: PathRequest;
}

const parseText = memoiseLast(parse);

serveJob(({ text, request }: PathInput): PathPlan => planPath(parseText(text), request));
