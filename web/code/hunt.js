// Carries inputs and results between a program and the library, which judges them.

/** @import { Remote } from "comlink" */
/** @import { Service } from "../engine/worker.js" */
/** @import { Failure, HuntRun, Puzzle, Trial } from "../model/types.js" */
/** @import { Report } from "./checker.js" */
/** @import { Program, Run } from "./languages/language.js" */

/**
 * @typedef {object} Job
 * @property {Remote<Service>} library
 * @property {Program} program
 * @property {number} secondsForABoard
 * @property {(news: Partial<Report>) => void} tell
 * @property {AbortSignal} cancelled
 */

const SEARCH = { duration: 4, mostBoards: 5000 };
/** A file of many boards may take this many times as long as one board. */
const LIMITS_FOR_A_FILE = 3;
/** A variant that mends a failure on a small board is done well within this share of the limit. */
const SHARE_FOR_A_VARIANT = 1 / 4;
/** A longer gap between two runs is a pause of the browser, which must not use up the search. */
const LONGEST_GAP_SECONDS = 0.25;

/** @param {Run} run @returns {HuntRun} */
const forLibrary = ({ ending, output, seconds, status, depth, fault }) => ({
  ending,
  output,
  seconds,
  status,
  depth,
  line: fault?.line,
});

/** @param {Job} job @param {Program} program @param {string} problem @param {Puzzle[]} puzzles @param {number} timeLimit */
async function judged({ library, cancelled }, program, problem, puzzles, timeLimit) {
  const request = await library.runRequest(problem, puzzles, timeLimit);
  const run = await program.run(request, cancelled);
  return { request, run, trial: await library.judgeRun(problem, puzzles, forLibrary(run)) };
}

/** @param {Job} job @param {string} problem Its name or description. @param {Puzzle[]} puzzles */
export async function runOnce(job, problem, puzzles) {
  const { request, run, trial } = await judged(
    job,
    job.program,
    problem,
    puzzles,
    job.secondsForABoard,
  );
  const allowed = trial.passed || (await job.library.problemAllows(problem, puzzles));
  job.tell({ run, trial, allowed, warnings: run.warnings, asked: { puzzle: puzzles[0], request } });
}

/** The first of each kind on each line. @param {Run[]} runs */
function warningsOf(runs) {
  const all = runs.filter(({ ending }) => ending === "exited").flatMap(({ warnings }) => warnings);
  const distinct = new Map(all.toReversed().map((one) => [`${one.kind} ${one.line}`, one]));
  return [...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

/** @param {Job} job @param {string} problem @param {Trial} trial A failure. */
function causeOf(job, problem, { puzzles }) {
  const timeLimit = SHARE_FOR_A_VARIANT * job.secondsForABoard;
  return job.program.explain?.(
    async (variant) => (await judged(job, variant, problem, puzzles, timeLimit)).trial.passed,
    job.cancelled,
  );
}

/** @param {Job} job @param {{ source: string, problem?: string, first?: Puzzle[] }} settings */
export async function hunt(job, settings) {
  const { library, program, secondsForABoard: boardLimit, tell, cancelled } = job;
  const timeLimit = LIMITS_FOR_A_FILE * boardLimit;
  let step = await library.startHunt({ ...SEARCH, ...settings, timeLimit, boardLimit });
  /** @type {Run[]} */
  const runs = [];

  /** Up to the experiments; or, once the `failure` is known, to the end. @param {Failure} [failure] */
  async function makeRuns(failure) {
    let lastEnd = performance.now();
    while (step.next && (failure || step.next.stage !== "experimenting")) {
      tell({ step: { ...step, failure } });
      const run = await program.run(step.next, cancelled);
      const gap = (performance.now() - lastEnd) / 1000 - run.seconds;
      lastEnd = performance.now();
      runs.push(run);
      // After an inconclusive run, the gap may be a toolchain that starts again.
      const mayPause = runs.at(-2)?.ending !== "inconclusive";
      const overhead = Math.max(0, mayPause ? Math.min(gap, LONGEST_GAP_SECONDS) : gap);
      step = await library.continueHunt({ ...forLibrary(run), overhead });
    }
  }

  await makeRuns();
  const failure = (await library.huntFailure()) ?? undefined;
  const trial = failure?.trial ?? step.unrecognised;
  const run = trial && runs[trial.number];
  const input = trial && (await library.writeProblemInput(step.problem, trial.puzzles));
  tell({
    step: { ...step, failure },
    trial,
    run,
    input,
    warnings: run?.warnings ?? warningsOf(runs),
  });
  if (!failure) return;

  const cause = await causeOf(job, step.problem, failure.trial);
  if (cause) {
    // Whatever else fits the output does so by chance.
    const example = { ...failure.example, wrong: undefined };
    tell({ cause, step: { ...step, failure: { ...failure, example, mistakes: [], clues: [] } } });
    return;
  }
  await makeRuns(failure);
  tell({ step: { ...step, failure: (await library.huntFailure()) ?? undefined } });
}
