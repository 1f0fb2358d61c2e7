// Starts the page for any web host. The classroom's page starts in classroom/main.tsx.

import type { JSX } from "preact";
import { canRun } from "./engine.ts";
import { type BenchProps, Learn } from "./learn/Learn.tsx";
import type { Exercise } from "./learn/lesson.ts";
import { IN_THIS_BROWSER } from "./learn/store.ts";
import { Workbench } from "./learn/Workbench.tsx";
import { Page } from "./components/Page.tsx";
import { StoredPlayground } from "./running/StoredPlayground.tsx";
import { start } from "./start.ts";

function canRunHere({ language, program }: Exercise): boolean {
  return language === "python" || canRun(program);
}

function Bench(props: BenchProps): JSX.Element {
  const { language, path, examples } = props.exercise;
  if (language === "rust") return <Workbench {...props} />;
  return <StoredPlayground {...props} storageKey={path} runsAtOnce={examples !== undefined} />;
}

start((app) => {
  app.addresses.resumeAt(IN_THIS_BROWSER.progress.lastLesson());
  return (
    <Page app={app}>
      {app.lesson !== undefined && (
        <Learn name={app.lesson} canRun={canRunHere} Bench={Bench} store={IN_THIS_BROWSER} />
      )}
    </Page>
  );
});
