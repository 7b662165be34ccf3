import { sandboxPathOf } from "./links";

/** A run of text, which is a link if it has a path. */
type Span = { text: string; path?: string };

const unescape = (text: string): string =>
  text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** Reads Slack's links and escapes. A link to any other site is shown as text, with its address. */
export function readMrkdwn(source: string): Span[] {
  return source.split(/<([^<>]+)>/).map((part, index) => {
    if (index % 2 === 0) return { text: unescape(part) };
    const [url = "", ...rest] = unescape(part).split("|");
    const label = rest.join("|");
    const path = sandboxPathOf(url);
    if (path) return { text: label || url, path };
    return { text: label ? `${label} (${url})` : url };
  });
}
