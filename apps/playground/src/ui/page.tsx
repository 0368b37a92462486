import type { ComponentChildren } from "preact";
import { attempt } from "../attempt.js";
import type { Schema } from "../links/fields.js";
import { writeLink } from "../links/link.js";
import { CodePanel } from "./code-panel.js";
import { CopyButton } from "./copy-button.js";
import { Notice } from "./notice.js";

interface Props {
  title: string;
  lead: string;
  path: string;
  /** What a link to the page holds. */
  fields: Readonly<Record<string, string>>;
  /** Needed only if it has more than one version. */
  schema?: Schema;
  linkProblem: string | undefined;
  /** A program that does what the page does, or `undefined` while the input cannot be read. */
  code: string | undefined;
  packages: readonly string[];
  children: ComponentChildren;
}

/** What all pages have: a heading, a link to their input, and their code. */
export function Page({ title, lead, path, fields, schema, linkProblem, code, packages, children }: Props) {
  const link = () => writeLink(path, fields, schema);
  const { problem: tooLong } = attempt(link);
  return (
    <>
      <div class="page-head">
        <h1>{title}</h1>
        <p>{lead}</p>
        <CopyButton label="Copy link" text={() => new URL(link(), location.href).href} />
      </div>
      {linkProblem && <Notice tone="error">This link could not be opened. {linkProblem}</Notice>}
      {tooLong && (
        <Notice tone="info">{tooLong} Copy what you want to keep before you close this tab.</Notice>
      )}
      {children}
      <CodePanel code={code} packages={packages} />
    </>
  );
}
