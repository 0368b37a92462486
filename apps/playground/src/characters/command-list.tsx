import { Fragment } from "preact";
import { Reference } from "../ui/reference.js";
import { COMMANDS } from "./commands.js";

/** Every command of a script. */
export function CommandList() {
  return (
    <Reference title="Commands">
      <dl class="commands">
        {COMMANDS.map(([forms, does]) => (
          <Fragment key={does}>
            {forms.map((form) => (
              <dt key={form}>
                <code>{form.split(/(?=\|)/).map((part) => [part, <wbr key={part} />])}</code>
              </dt>
            ))}
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </Reference>
  );
}
