import { useEffect } from "react";
import { useLocation } from "react-router";
import html from "../../../docs/operations.md";

export default function RunbookPage() {
  const { hash } = useLocation();
  // The browser looked for this heading before the page had loaded.
  useEffect(() => {
    document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash]);
  return (
    <>
      <title>Runbook · Holdback</title>
      {/* Our own document, turned into HTML by the build. No user's text is in it. */}
      <article className="document" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
