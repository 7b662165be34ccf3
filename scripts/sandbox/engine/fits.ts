/** A Convex validator, as it is exported. */
export type Validator =
  | { type: "null" | "number" | "bigint" | "boolean" | "string" | "bytes" | "commitTs" }
  | { type: "any" | "record" }
  | { type: "literal"; value: unknown }
  | { type: "id"; tableName: string }
  | { type: "array"; value: Validator }
  | { type: "union"; value: Validator[] }
  | { type: "object"; value: Fields };

type Fields = Record<string, { fieldType: Validator; optional: boolean }>;

const ID = /^\d+(\D.*)$/;

function fitsFields(fields: Fields, value: unknown): boolean {
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return false;
  const object = value as Record<string, unknown>;
  for (const name in fields) {
    const { fieldType, optional } = fields[name] as Fields[string];
    const field = object[name];
    if (field === undefined ? !optional : !fits(fieldType, field)) return false;
  }
  for (const name in object) if (fields[name] === undefined) return false;
  return true;
}

/**
 * True only if convex-test would accept the value. On false, ask convex-test. It is the slower of
 * the two because it throws once for each member of a union that misses.
 */
export function fits(validator: Validator, value: unknown): boolean {
  switch (validator.type) {
    case "number":
    case "bigint":
    case "boolean":
    case "string":
      return typeof value === validator.type;
    case "null":
      return value === null;
    case "literal":
      return value === validator.value;
    case "id":
      return typeof value === "string" && ID.exec(value)?.[1] === validator.tableName;
    case "array":
      return Array.isArray(value) && value.every((item) => fits(validator.value, item));
    case "union":
      return validator.value.some((member) => fits(member, value));
    case "object":
      return fitsFields(validator.value, value);
    // convex-test does not look inside a record.
    case "any":
    case "record":
      return true;
    default:
      return false;
  }
}
