import { ActionButton, Button } from "../../ui/Button";
import { Callout } from "../../ui/layout";
import { Code } from "../../ui/text";

export function Secret({
  name,
  value,
  onDone,
}: {
  name: string;
  value: string;
  onDone: () => void;
}) {
  const actions = (
    <>
      <ActionButton small done="Copied." action={() => navigator.clipboard.writeText(value)}>
        Copy
      </ActionButton>
      <Button small onClick={onDone}>
        I have saved it
      </Button>
    </>
  );
  return (
    <Callout tone="info" title={`Copy this ${name} now. It is not shown again.`} action={actions}>
      <Code>{value}</Code>
    </Callout>
  );
}
