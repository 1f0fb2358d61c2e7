// The page for any web host. The classroom's begins in classroom/main.tsx.

import { canRun } from "./engine.ts";
import { Learn } from "./learn/Learn.tsx";
import { Workbench } from "./learn/Workbench.tsx";
import { Page } from "./parts/Page.tsx";
import { start } from "./start.ts";

start((shell) => (
  <Page shell={shell}>
    {shell.lesson !== undefined && <Learn name={shell.lesson} canRun={canRun} Bench={Workbench} />}
  </Page>
));
