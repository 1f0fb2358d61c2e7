import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Refusal, Tab } from "../engine.ts";
import icon from "../icon.svg";
import type { Shell } from "../shell.ts";
import { Link, ShellContext, useShell } from "./controls.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Notice } from "./Notice.tsx";
import { Print } from "./Print.tsx";
import { Display, Tools } from "./tools.tsx";
import { Watch } from "./Watch.tsx";

const TABS: Record<Tab, string> = { watch: "Watch", print: "Print", learn: "Learn" };

interface Props {
  shell: Shell;
  /** What the classroom adds after the tabs, and at the end of the top bar. */
  moreTabs?: ComponentChildren;
  corner?: ComponentChildren;
  /** What shows where there is neither Watch nor Print. */
  children: ComponentChildren;
}

export function Page({ shell, moreTabs, corner, children }: Props): JSX.Element {
  const [view, { isStacked }] = [shell.lab?.view, shell.layout];
  // The teacher's view of a student's work has a lab, and is on no tab.
  const tab = shell.lesson !== undefined ? "learn" : view?.tab === "learn" ? undefined : view?.tab;
  useEffect(() => void (document.title = tab ? `${TABS[tab]} · Turtle Maze` : "Turtle Maze"), [tab]);
  return (
    <ShellContext.Provider value={shell}>
      <div class={`page ${isStacked ? "stacked" : "spread"}`}>
        <header class="top">
          <h1>
            <img src={icon} alt="" />
            <span>Turtle Maze</span>
          </h1>
          <nav aria-label="The lab">
            {(Object.keys(TABS) as Tab[]).map((other) => (
              <Link key={other} to={shell.addresses.ofTabs[other]} isCurrent={other === tab}>
                {TABS[other]}
              </Link>
            ))}
            {moreTabs}
          </nav>
          {view && !isStacked && (tab === "watch" || tab === "print") && <Tools view={view} />}
          {view && !isStacked && (tab === "watch" || tab === "print") && <Display view={view} />}
          {corner}
        </header>
        {(tab === "watch" || tab === "print") && <MazeLeftBehind />}
        {children}
        {view && tab === "watch" && (
          <main>
            <Watch view={view} isStacked={isStacked} />
          </main>
        )}
        {view && tab === "print" && <Print view={view} isStacked={isStacked} />}
        {shell.refusal && tab !== "learn" && <Refused refusal={shell.refusal} />}
        <Notice notice={view?.notice} />
        <Dialogs shortcuts={view?.shortcuts} />
      </div>
    </ShellContext.Provider>
  );
}

function MazeLeftBehind(): JSX.Element | undefined {
  const shell = useShell();
  const maze = shell.edits.leftBehind();
  if (!maze) return undefined;
  const remove = (): void => {
    maze.remove();
    shell.render();
  };
  return (
    <aside class="banner question buttons" aria-label="An edited maze">
      <span>You edited a maze earlier, and did not save it.</span>
      <button onClick={() => shell.go(maze.address)}>Open that maze</button>
      <button onClick={remove}>Delete that maze</button>
    </aside>
  );
}

function Refused({ refusal: { sentence, files, offer } }: { refusal: Refusal }): JSX.Element {
  const shell = useShell();
  const { progress } = shell.files;
  return (
    <main class="alone">
      <h2>{files.length > 0 ? "A very large maze" : offer ? "Is this the right link?" : "This link does not open"}</h2>
      <p role="alert">{sentence}</p>
      <p class="buttons">
        {offer && (
          <button class="chief" onClick={() => shell.go(offer.address)}>
            {offer.label}
          </button>
        )}
        {files.map((file) => (
          <button
            key={file.name}
            class="chief"
            disabled={progress !== undefined}
            onClick={() => shell.files.save(file)}
          >
            Save {file.name}
          </button>
        ))}
        <button onClick={() => shell.showDialog({ pasted: "" })}>Paste a link</button>
        <button onClick={() => shell.go("#")}>Watch seed 42</button>
      </p>
    </main>
  );
}
