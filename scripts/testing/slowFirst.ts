import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These wait in real time, or play a whole marketplace. */
const SLOW = /scripts\/(smoke|setup|upgrade|simulate|example|sandbox\/(demo|start))\b/;

/** Vitest's first run takes a small file for a quick one, and would end on one busy worker. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // A shared worker is replaced whenever an isolated file comes between two others.
    const rank = ({ project, moduleId }: TestSpecification) =>
      project.config.isolate ? 0 : SLOW.test(moduleId) ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
