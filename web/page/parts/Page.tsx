import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Refusal, Tab } from "../engine.ts";
import icon from "../icon.svg";
import { Learn } from "../learn/Learn.tsx";
import type { Shell } from "../shell.ts";
import { Link, ShellContext, useShell } from "./controls.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { Notice } from "./Notice.tsx";
import { Print } from "./Print.tsx";
import { Display, Tools } from "./tools.tsx";
import { Watch } from "./Watch.tsx";

const TABS: Record<Tab, string> = { watch: "Watch", print: "Print", learn: "Learn" };

export function Page({ shell }: { shell: Shell }): JSX.Element {
  const [view, { isStacked }] = [shell.lab?.view, shell.layout];
  const tab = shell.lesson === undefined ? view?.tab : "learn";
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
          </nav>
          {view && !isStacked && tab === "watch" && <Tools view={view} />}
          {view && !isStacked && tab !== "learn" && <Display view={view} />}
        </header>
        {shell.lesson !== undefined && <Learn name={shell.lesson} />}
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

function Refused({ refusal: { sentence, files } }: { refusal: Refusal }): JSX.Element {
  const shell = useShell();
  const { progress } = shell.files;
  return (
    <main class="alone">
      <h2>{files.length > 0 ? "A very large maze" : "This link does not open"}</h2>
      <p role="alert">{sentence}</p>
      <p class="buttons">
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
        <button onClick={() => shell.showDialog({ pasted: "", why: "" })}>Paste a link</button>
        <button onClick={() => shell.go("#")}>Watch seed 42</button>
      </p>
    </main>
  );
}
