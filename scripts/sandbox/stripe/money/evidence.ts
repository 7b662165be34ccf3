import { invalid } from "../core/errors.ts";
import { emit } from "../core/events.ts";
import { mergeMetadata } from "../core/metadata.ts";
import type { Dispute } from "../core/objects.ts";
import { nowSeconds } from "../core/time.ts";
import type { World } from "../core/world.ts";
import { type EvidenceField, FILE_FIELDS, TEXT_FIELDS } from "../shapes/evidence.ts";
import { closeDispute } from "./chargebacks.ts";

const MAX_CHARACTERS = 150_000;
const MAX_ATTACHED_BYTES = 4_500_000;
const CLOSED = ["won", "lost", "warning_closed", "prevented"];

/** What a submission makes of each status that takes one. */
const AFTER_SUBMISSION: Partial<Record<string, Dispute["status"]>> = {
  needs_response: "under_review",
  warning_needs_response: "warning_under_review",
};

export interface DisputeChanges {
  /** An empty value clears its field. */
  evidence?: Partial<Record<EvidenceField, string>>;
  /** An empty value removes its key, and an empty string removes every key. */
  metadata?: Record<string, string> | "";
  submit?: boolean;
}

/** Metadata alone submits nothing, and can change while the bank is reviewing. */
export function updateDispute(world: World, dispute: Dispute, changes: DisputeChanges): Dispute {
  requireOpen(dispute);
  if (changes.evidence || changes.submit) respond(world, dispute, changes);
  if (changes.metadata !== undefined) {
    dispute.metadata =
      changes.metadata === "" ? {} : mergeMetadata(dispute.metadata, changes.metadata);
  }
  emit(world, "charge.dispute.updated", dispute);
  return dispute;
}

export function acceptDispute(world: World, dispute: Dispute): Dispute {
  requireOpen(dispute);
  if (dispute.status !== "needs_response") {
    throw invalid(`A dispute with the status ${dispute.status} cannot be closed.`);
  }
  closeDispute(world, dispute, "lost");
  return dispute;
}

function requireOpen({ status }: Dispute): void {
  if (CLOSED.includes(status)) throw invalid("This dispute is already closed");
}

function respond(world: World, dispute: Dispute, changes: DisputeChanges): void {
  const details = dispute.evidence_details;
  const underReview = AFTER_SUBMISSION[dispute.status];
  if (!underReview) {
    throw invalid(
      "You have reached the maximum number of evidence submissions allowed for this dispute.",
    );
  }
  if (!details.due_by) throw invalid("The bank does not allow a response to this dispute.");
  if (nowSeconds() > details.due_by) {
    throw invalid("The deadline to submit evidence for this dispute has passed.");
  }

  const evidence = { ...dispute.evidence };
  for (const [field, value] of Object.entries(changes.evidence ?? {})) {
    evidence[field as EvidenceField] = value || null;
  }
  const text = TEXT_FIELDS.map((field) => evidence[field] ?? "").join("");
  if ([...text].length > MAX_CHARACTERS) {
    throw invalid("The combined character count of all evidence fields is limited to 150,000.", {
      param: "evidence",
    });
  }
  const fileCount = attachFiles(world, dispute.id, evidence);

  dispute.evidence = evidence;
  dispute.evidence_details = { ...details, has_evidence: text !== "" || fileCount > 0 };
  if (changes.submit === false) return;
  dispute.status = underReview;
  dispute.evidence_details = {
    ...dispute.evidence_details,
    submission_count: details.submission_count + 1,
    submission_method: "manual",
  };
}

/** Attaches all of the files or none, and returns how many there are. */
function attachFiles(world: World, disputeId: string, evidence: Dispute["evidence"]): number {
  const attached = new Map<string, string>();
  let bytes = 0;
  for (const field of FILE_FIELDS) {
    const id = evidence[field];
    if (typeof id !== "string") continue;
    const param = `evidence[${field}]`;
    const place = `${disputeId}/${field}`;
    bytes += world.objects.files.get(id, param).size;
    if ((attached.get(id) ?? world.attachments.get(id) ?? place) !== place) {
      throw invalid("That file is already attached to something else.", { param });
    }
    attached.set(id, place);
  }
  if (bytes > MAX_ATTACHED_BYTES) {
    throw invalid(
      "The files you've attached to this dispute as evidence will exceed the limit for a dispute's total size. Try using smaller files as evidence.",
    );
  }
  for (const [id, place] of attached) world.attachments.set(id, place);
  return attached.size;
}
