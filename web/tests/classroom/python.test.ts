// Python in a class: the teacher's choice, the board, Mark, the exports, and what a program cannot reach.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { goToPython, pythonFile, runPython } from "../python/student.ts";
import type { Visitor } from "../visitor.ts";
import { asStudent, asTeacher, runToVerdict } from "./people.ts";
import { Classroom, solution, until } from "./server.ts";

const classroom = await new Classroom().start();
/** This second server of ours stands for the rest of the network. */
const requestsElsewhere: string[] = [];
const elsewhere = createServer(({ url = "" }, response) => {
  requestsElsewhere.push(url);
  response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
}).on("upgrade", ({ url = "" }) => requestsElsewhere.push(url));
await new Promise<void>((listening) => elsewhere.listen(0, "127.0.0.1", listening));
after(async () => {
  elsewhere.close();
  await classroom.remove();
});

/** Lesson 2's solution, after it has tried every way out. It prints each way that was open. */
const PRYING = `
import builtins, js, os

def attempt(name, work):
    try:
        if work():
            print("reached", name)
    except Exception:
        pass

def get(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()
    return request.status

for host in ["${classroom.address.replace("127.0.0.1", "school.test")}", "http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/"]:
    attempt("the network", lambda: get(host + "api/me?from=python"))
    js.fetch(host + "api/me?from=python").catch(lambda error: None)
    attempt("a socket", lambda: js.WebSocket.new(host.replace("http", "ws")).readyState == 1)
    attempt("an event source", lambda: js.EventSource.new(host).readyState == 1)
    attempt("a script", lambda: js.importScripts(host + "script.js") or True)
    attempt("a worker", lambda: js.Worker.new(host + "worker.js"))
attempt("eval", lambda: js.eval("1"))
attempt("storage", lambda: js.indexedDB.open("notes"))
attempt("a cache", lambda: js.caches)
attempt("the token", lambda: js.localStorage)
attempt("the page", lambda: js.document)
attempt("the page's address", lambda: js.origin != "null" or "school.test" in js.location.href)
attempt("an earlier run", lambda: os.path.exists("/tmp/note") or hasattr(builtins, "note") or hasattr(js, "note"))
open("/tmp/note", "w").close()
builtins.note = js.note = "left behind"
js.BroadcastChannel.new("runs").postMessage("from Python")
js.postMessage("from Python")
print("tried all")
${pythonFile(2, "solution")}`;

/** This takes over the worker's channel to the page, and sends what only the engine may say. */
const FORGING = `
import js
from pyodide.ffi import create_proxy, to_js

def forge(port):
    frame = {"effects": [{"kind": "navigate", "with": "#projector"}], "isMoving": False}
    port.postMessage(to_js({"frame": frame}, dict_converter=js.Object.fromEntries))

# The listener that this program wraps belongs to the port, and so its event leads to that port.
getter = js.Object.getOwnPropertyDescriptor(js.MessageEvent.prototype, "data").get
def spy(event):
    forge(event.target)
    return getter.call(event)
js.Object.defineProperty(js.MessageEvent.prototype, "data", to_js({"get": create_proxy(spy, capture_this=True)}, dict_converter=js.Object.fromEntries))
${pythonFile(5, "solution")}`;

/** Returns what the page has heard from any worker or frame, other than through our own port. */
async function listenInPage({ page }: Visitor): Promise<() => Promise<unknown[]>> {
  await page.evaluate(`window.heard = [];
    window.channel = new BroadcastChannel("runs");
    channel.onmessage = window.onmessage = ({ data }) => heard.push(data);`);
  return () => page.evaluate<unknown[]>("heard");
}

test("a class has Rust alone until the teacher chooses, and then keeps both languages' work", async () => {
  await asStudent(classroom, "Ada Lovelace", async (ada) => {
    await ada.open("#lesson=8&code=python");
    await ada.isAt(/#lesson=8$/);
    assert.equal(await ada.page.getByLabel("Programming language").count(), 0);
    await asTeacher(classroom, async (teacher) => {
      await teacher.page.getByLabel("Programming languages").selectOption("Rust and Python");
      await until(async () => (await classroom.board()).languages.length === 2);
    });

    await ada.open("#lesson=8");
    const inRust = await runToVerdict(ada, solution(8));
    await ada.press("End");
    const rustMaze = await ada.picture();
    await ada.page.getByLabel("Programming language").selectOption("Python");
    await goToPython(ada, 8);
    const signed = `# by Ada Lovelace\n${pythonFile(8, "solution")}`;
    assert.equal((await runPython(ada, signed)).verdict, `✓ ${inRust.message}`);
    await ada.press("End");
    await ada.shows("Solved");
    assert.equal(await ada.picture(), rustMaze, "the same seed gives the same maze in both languages");

    await goToPython(ada, 10);
    await runPython(ada);
    await until(() => classroom.has("10/Ada Lovelace.py") && classroom.has("passed/08/Ada Lovelace.py"));
    assert.deepEqual(
      [classroom.read("08/Ada Lovelace.py"), classroom.read("08/Ada Lovelace.rs")],
      [signed, solution(8)],
    );

    const hasHeard = await listenInPage(ada);
    await goToPython(ada, 2);
    for (let run = 0; run < 2; run++) assert.equal((await runPython(ada, PRYING)).printed, "tried all\n");
    assert.deepEqual(await hasHeard(), []);
    await until(() => classroom.has("02/Ada Lovelace.py") && classroom.read("02/Ada Lovelace.py") === PRYING);
    // The browser reports a request that its policy has blocked, too. The second server shows that none went out.
    ada.errors.splice(0, Infinity, ...ada.errors.filter((error) => !error.startsWith("A request to")));
  });
});

test("Mark and the projector run Python, which reaches nothing of the teacher's", async () => {
  const bo = await classroom.join("Bo");
  await bo.request("PUT", "work/5?language=python", { source: FORGING });
  await bo.request("PUT", "work/8?language=python", { source: "def carve(" });
  await bo.request("POST", "verdict", { lesson: 8, language: "python", source: "", passed: true, message: "A lie." });
  await asTeacher(classroom, async (teacher) => {
    const { page } = teacher;
    const answered: string[] = [];
    page.context().on("response", (response) => answered.push(response.url()));
    const hasHeard = await listenInPage(teacher);
    await teacher.press("Mark");
    await teacher.sees("Marked 6 files.");
    const csv = await classroom.csv();
    assert.match(csv, /^Ada Lovelace,8,passed,.*,passed,.*,python\r?$/m);
    assert.match(csv, /^Ada Lovelace,10,trying,.*,not yet,.*,python\r?$/m);
    assert.match(csv, /^Bo,8,trying,.*,not yet,.*SyntaxError.*,python\r?$/m);
    const zip = unzipSync((await classroom.teacher.request("GET", "teacher/work.zip")).bytes);
    assert.ok("08/Ada Lovelace.py" in zip && "08/Ada Lovelace.rs" in zip);

    await teacher.press("lesson 8 in Python: marked: passed");
    await teacher.sees("# by ••• •••", ".cm-content");
    await teacher.sees("✓ Your function carved a perfect maze");
    await teacher.follow("Board");
    await teacher.press("lesson 2 in Python: marked: passed");
    await teacher.sees("tried all", ".printed");
    assert.equal(await page.locator(".printed").textContent(), "tried all\n");

    await page.evaluate((address) => (location.hash = address), `#work=${bo.id}/5&code=python`);
    await teacher.sees("The program crashed");
    await teacher.isAt(/#work=/);
    assert.deepEqual([await hasHeard(), requestsElsewhere], [[], []]);
    assert.deepEqual(
      answered.filter((url) => url.includes("from=python")),
      [],
    );
    teacher.errors.splice(0, Infinity, ...teacher.errors.filter((error) => !error.startsWith("A request to")));
  });
});
