// The frame of every screen: the top bar with its tabs, the notice and the dialogs.

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PageError, Tab } from "../engine.ts";
import icon from "../icon.svg";
import type { App } from "../app.ts";
import { Link, AppContext, useApp } from "./controls.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Notice } from "./Notice.tsx";
import { Print } from "./Print.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { Watch } from "./Watch.tsx";

const TABS: Record<Tab, string> = { watch: "Watch", print: "Print", learn: "Learn" };

interface Props {
  app: App;
  /** The classroom adds these after the tabs, and at the end of the top bar. */
  moreTabs?: ComponentChildren;
  corner?: ComponentChildren;
  /** The children are shown where there is neither Watch nor Print. */
  children: ComponentChildren;
}

export function Page({ app, moreTabs, corner, children }: Props): JSX.Element {
  const view = app.lab?.view;
  const { isStacked, isNarrow } = app.layout;
  const tab = currentTab(app);
  const showsAMaze = tab === "watch" || tab === "print";
  useEffect(() => {
    document.title = tab ? `${TABS[tab]} · Turtle Maze` : "Turtle Maze";
  }, [tab]);
  return (
    <AppContext.Provider value={app}>
      <div class={`page ${isStacked ? "stacked" : "spread"} ${isNarrow ? "narrow" : ""}`}>
        <header class="top">
          <h1>
            <img src={icon} alt="" />
            <span>Turtle Maze</span>
          </h1>
          <nav aria-label="The lab">
            {(Object.keys(TABS) as Tab[]).map((other) => (
              <Link key={other} to={app.addresses.ofTabs[other]} isCurrent={other === tab}>
                {TABS[other]}
              </Link>
            ))}
            {moreTabs}
          </nav>
          {view && showsAMaze && <Toolbar view={view} />}
          {corner}
        </header>
        {showsAMaze && <MazeLeftBehind />}
        {children}
        {view && tab === "watch" && (
          <main>
            <Watch view={view} isCompact={isStacked} />
          </main>
        )}
        {view && tab === "print" && <Print view={view} isCompact={isStacked} />}
        {app.error && tab !== "learn" && <ErrorScreen error={app.error} />}
        <Notice notice={view?.notice} />
        <Dialogs keys={view?.keysDialog} />
      </div>
    </AppContext.Provider>
  );
}

function currentTab(app: App): Tab | undefined {
  if (app.lesson !== undefined) return "learn";
  const tab = app.lab?.view.tab;
  // The teacher's view of a student's work has a lesson's lab, but it is on no tab.
  return tab === "learn" ? undefined : tab;
}

function MazeLeftBehind(): JSX.Element | undefined {
  const app = useApp();
  const maze = app.edits.leftBehind();
  if (!maze) return undefined;
  const remove = (): void => {
    maze.remove();
    app.render();
  };
  return (
    <aside class="banner question buttons" aria-label="An edited maze">
      <span>You edited a maze earlier, and did not save it.</span>
      <button onClick={() => app.go(maze.address)}>Open that maze</button>
      <button onClick={remove}>Delete that maze</button>
    </aside>
  );
}

function ErrorScreen({ error }: { error: PageError }): JSX.Element {
  const { message, files, offer } = error;
  const app = useApp();
  const { progress } = app.files;
  return (
    <main class="alone">
      <h2>{headingFor(error)}</h2>
      <p role="alert">{message}</p>
      <p class="buttons">
        {offer && (
          <button class="chief" onClick={() => app.go(offer.address)}>
            {offer.label}
          </button>
        )}
        {files.map((file) => (
          <button key={file.name} class="chief" disabled={progress !== undefined} onClick={() => app.files.save(file)}>
            Save {file.name}
          </button>
        ))}
        <button onClick={() => app.showDialog({ pasted: "" })}>Paste a link</button>
        <button onClick={() => app.go("#")}>Watch seed 42</button>
      </p>
    </main>
  );
}

function headingFor(error: PageError): string {
  if (error.files.length > 0) return "A very large maze";
  return error.offer ? "Is this the right link?" : "This link does not open";
}
