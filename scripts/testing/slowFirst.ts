import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These wait in real time, or play a whole marketplace. */
const SLOW = /scripts\/(smoke|setup|upgrade|simulate|example|sandbox\/(demo|start))\b/;

/** Vitest's first run takes a small file for a quick one, and would end on one busy worker. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification) => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
