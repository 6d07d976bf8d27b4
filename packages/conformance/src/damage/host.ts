// The child process of a run. It may die of a small heap or be stopped for hanging, and the run goes on.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { answerJobs } from '../judges/host-loop.js';
import { Inputs, type Job } from './jobs.js';

const [seedsFile, seed, jobsFile, answersFile] = process.argv.slice(2);
const inputs = new Inputs(deserialize(readFileSync(seedsFile)), Number(seed));
await answerJobs(jobsFile, answersFile, (job: Job) => inputs.run(job));
