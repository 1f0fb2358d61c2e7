// Starts the page for any web host. The classroom's page starts in classroom/main.tsx.

import { canRun } from "./engine.ts";
import { Learn } from "./learn/Learn.tsx";
import { IN_THIS_BROWSER } from "./learn/store.ts";
import { Workbench } from "./learn/Workbench.tsx";
import { Page } from "./components/Page.tsx";
import { start } from "./start.ts";

start((app) => {
  app.addresses.resumeAt(IN_THIS_BROWSER.progress.lastLesson());
  return (
    <Page app={app}>
      {app.lesson !== undefined && (
        <Learn name={app.lesson} canRun={canRun} Bench={Workbench} store={IN_THIS_BROWSER} />
      )}
    </Page>
  );
});
