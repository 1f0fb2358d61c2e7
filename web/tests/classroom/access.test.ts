// Who gets in, and how far. Every request here comes from loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Socket, connect } from "node:net";
import { describe, test } from "node:test";
import { Caller, type Classroom, exercise, solution, withClassroom } from "./server.ts";

function inClass(name: string, work: (classroom: Classroom) => Promise<void>): void {
  test(name, () => withClassroom(work));
}

/** Gives the first that the server sends on it, which is nothing if it only hangs up. */
async function rawly(
  { address }: Classroom,
  request: string,
  localAddress = "127.0.0.1",
): Promise<[Socket, Promise<string>]> {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(address).port), localAddress });
  const answer = new Promise<string>((heard) =>
    socket.on("data", (bytes) => heard(String(bytes))).on("close", () => heard("")),
  );
  await once(socket.on("error", String), "connect");
  socket.write(request);
  return [socket, answer];
}

/** Gives the answers that are still to come. */
async function manyTimes(count: number, send: () => ReturnType<typeof rawly>): Promise<Promise<string>[]> {
  const answers = [];
  while (answers.length < count) answers.push((await send())[1]);
  return answers;
}

inClass("with no token there is no compile and no work, and with no secret no board", async (classroom) => {
  const ada = await classroom.join("Ada");
  const work = { lesson: 2, source: exercise(2), passed: true, message: "", version: "" };
  const ofStudents = [
    "POST compile",
    "GET work/2",
    "PUT work/2",
    "POST verdict",
    "GET solution/2",
    "GET me",
    "POST leave",
  ];
  const ofTheTeacher = [
    "GET board",
    `POST removed/${ada.id}`,
    "PUT rules",
    "POST compile",
    "GET marks.csv",
    "GET work.zip",
    `DELETE students/${ada.id}`,
  ]
    .concat(
      ["GET word", "GET work/2", "PUT marks/2", "PUT not-checked/2"].map((route) =>
        route.replace(" ", ` students/${ada.id}/`),
      ),
    )
    .map((route) => route.replace(" ", " teacher/"));
  const strangers = ["", classroom.code, ada.id, ada.word, classroom.ticket, classroom.secret.slice(0, -1)].map(
    (token) => new Caller(classroom, token),
  );
  for (const [routes, callers] of [
    [ofStudents, strangers],
    [ofTheTeacher, [...strangers, ada]],
  ] as const) {
    for (const [method = "", path = ""] of routes.map((route) => route.split(" "))) {
      for (const caller of callers)
        assert.equal((await caller.ask(method, path, method === "GET" ? undefined : work)).status, 401, path);
    }
  }
  for (const path of ["class.json", "..%2Fclass.json", "lessons/02_seed/solution.rs"])
    assert.equal((await fetch(classroom.address + path)).status, 404);
});

inClass("it listens on loopback alone, and --code lasts", async (classroom) => {
  const port = Number(new URL(classroom.address).port).toString(16).toUpperCase().padStart(4, "0");
  assert.match(readFileSync("/proc/net/tcp", "utf8"), new RegExp(`0100007F:${port} 00000000:0000 0A`));
  for (const flags of [["--code", "Room 12"], []]) {
    await classroom.stop();
    assert.equal((await classroom.start(...flags)).code, "Room 12");
  }
  await classroom.join("Ada");
});

inClass("guessing is slowed, and holds up nobody who has joined", async (classroom) => {
  const ada = await classroom.join("Ada");
  const guess = (place: number): Promise<{ status: number }> =>
    classroom.stranger.ask(
      "POST",
      "join",
      { name: "Ada", code: place % 2 ? classroom.code : "no", word: "no" },
      { "X-Forwarded-For": `127.0.1.${place}` },
    );
  const statuses = (await Promise.all(Array.from({ length: 100 }, (_, place) => guess(place)))).map(
    ({ status }) => status,
  );
  assert.deepEqual(new Set(statuses), new Set([401, 429]));
  assert.ok(statuses.filter((status) => status === 401).length < 30);
  assert.equal((await ada.save(2, "mine")).status, 200);
});

inClass("a name and its look-alikes are one student's, who comes back by their word", async (classroom) => {
  const [bill, eve] = [await classroom.join("Bill"), await classroom.join("Eve")];
  await bill.save(5, "Bill's");
  await eve.ask("PUT", "work/5", { source: "Eve's", name: "Bill", id: bill.id });
  for (const fake of ["Bill", "bill ", "BiII", "Вill", "Bi\u200bll"]) {
    assert.equal((await classroom.knock(fake)).status, 409, fake);
    assert.equal((await classroom.knock(fake, { word: eve.word })).status, 401, fake);
  }
  const atOnce = await Promise.all(["Cy", "cy", "CY", "Cy"].map((name) => classroom.knock(name)));
  assert.deepEqual(atOnce.map(({ status }) => status).sort(), [200, 409, 409, 409]);

  await bill.ask("POST", "leave");
  assert.equal((await bill.save(5, "A passer-by's")).status, 401);
  const typed = {
    code: ` ${classroom.code.toLowerCase().replace(/.../, "$&-")} `,
    word: bill.word.toUpperCase().replace(/\d/, " $&"),
  };
  const back = new Caller(classroom, String((await classroom.knock("bill", typed)).said.token));
  assert.deepEqual([await back.saved(5), await eve.saved(5)], ["Bill's", "Eve's"]);
});

inClass(
  "the teacher hides the solutions, closes joining, changes the code and removes a student",
  async (classroom) => {
    const [ada, rule] = [
      await classroom.join("Ada"),
      (rules: object) => classroom.teacher.ask("PUT", "teacher/rules", rules),
    ];
    assert.equal((await ada.ask("GET", "solution/5")).status, 403);
    await rule({ showsSolutions: true });
    assert.equal((await ada.ask("GET", "solution/5")).said.source, solution(5));
    await rule({ showsSolutions: false, isOpen: false });
    assert.deepEqual([(await ada.ask("GET", "solution/5")).status, (await classroom.knock("Bo")).status], [403, 403]);
    await classroom.join("Ada", ada.word);

    await rule({ code: "Room 12", isOpen: true });
    assert.deepEqual([(await classroom.knock("Bo")).status, (await ada.save(5, "Hers")).status], [401, 200]);
    classroom.code = "room12";
    await classroom.teacher.ask("DELETE", `teacher/students/${ada.id}`);
    assert.deepEqual(
      [(await ada.save(5, "")).status, (await classroom.knock("Ada", { word: ada.word })).status],
      [401, 401],
    );
    assert.deepEqual(
      [await (await classroom.join("Ada")).saved(5), classroom.read(`removed/${ada.id}/05/Ada.rs`)],
      [null, "Hers"],
    );
  },
);

inClass("another site's page gets nowhere, even with the secret", async (classroom) => {
  const ask = async (headers: Record<string, string>): Promise<number> =>
    (await classroom.teacher.ask("PUT", "teacher/rules", {}, headers)).status;
  for (const origin of ["http://other.test", "http://127.0.0.1:1", "null"])
    assert.equal(await ask({ Origin: origin }), 403);
  for (const site of ["cross-site", "same-site"]) assert.equal(await ask({ "Sec-Fetch-Site": site }), 403);
  assert.equal(await ask({ Origin: new URL(classroom.address).origin }), 204);
  assert.equal(await ask({ Origin: "https://proxy.school.test", "Sec-Fetch-Site": "same-origin" }), 204);
  assert.equal(await ask({ "Content-Type": "text/plain" }), 415);
  const { headers } = await fetch(classroom.address, { headers: { Origin: "http://other.test" } });
  assert.match(headers.get("content-security-policy") ?? "", /frame-ancestors 'none'/);
  assert.ok(!headers.has("access-control-allow-origin") && !headers.has("set-cookie"));
});

inClass("sources, bodies, names, lessons and the class have limits", async (classroom) => {
  const ada = await classroom.join("é".repeat(60));
  const [most, tooMuch] = ["\u0001".repeat(65_536), "é".repeat(32_769)];
  assert.deepEqual([(await ada.save(1, most)).status, (await ada.save(1, tooMuch)).status], [200, 413]);
  assert.deepEqual([(await ada.compile(1, tooMuch)).status, await ada.saved(1)], [413, most]);
  assert.equal(
    (await ada.ask("POST", "verdict", { lesson: 1, source: tooMuch, passed: true, message: "" })).status,
    413,
  );
  await ada.ask("POST", "verdict", { lesson: 1, source: "", passed: false, message: most.replaceAll("\u0001", "x") });
  assert.ok(classroom.read(`progress/${"é".repeat(60)}.json`).length < 1000);
  assert.deepEqual(
    [(await ada.save(99, "")).status, (await ada.ask("POST", "compile", { lesson: "five" })).status],
    [400, 400],
  );
  assert.deepEqual(
    [(await classroom.knock("x".repeat(61))).status, (await classroom.knock("x".repeat(5000))).status],
    [400, 413],
  );
  const head = `POST /api/compile HTTP/1.1\r\nAuthorization: Bearer ${ada.token}\r\nContent-Type: application/json\r\n`;
  assert.match(await (await rawly(classroom, `${head}Content-Length: 1000000000\r\n\r\n`))[1], /413/);

  for (let device = 2; device <= 9; device++) {
    assert.equal((await ada.ask("GET", "me")).status, 200);
    await classroom.join("é".repeat(60), ada.word);
  }
  assert.equal((await ada.ask("GET", "me")).status, 401);
  for (let number = 2; number <= 200; number++) await classroom.join(`Student ${number}`);
  assert.match(String((await classroom.knock("One more")).said.error), /limit is 200 students/);
});

// Each sends one more than is allowed. Which is refused depends on the order in which the server gets to them.
describe("past a limit one is refused, others work on, and the slow are cut off", { concurrency: true }, () => {
  inClass("a student has 16 requests", async (classroom) => {
    const [ada, bo] = [await classroom.join("Ada"), await classroom.join("Bo")];
    const head = `PUT /api/work/1 HTTP/1.1\r\nAuthorization: Bearer ${ada.token}\r\nContent-Type: application/json\r\n`;
    const answers = await manyTimes(17, () => rawly(classroom, `${head}Content-Length: 9\r\n\r\n{`));
    assert.match(await Promise.race(answers), /429[^]*too much at once/);
    assert.equal((await bo.save(1, "")).status, 200);
    const statuses = (await Promise.all(answers)).map((answer) => answer.split(" ")[1]);
    assert.deepEqual(statuses.sort(), [...Array<string>(16).fill("408"), "429"]);
    assert.equal((await ada.save(1, "")).status, 200);
  });

  inClass("an address has 600 connections", async (classroom) => {
    const bo = await classroom.join("Bo");
    const answers = await manyTimes(601, () => rawly(classroom, "", "127.0.0.2"));
    assert.match(await Promise.race(answers), /503[^]*too many connections/);
    assert.equal((await bo.save(1, "")).status, 200);
    const [, toHalfAHead] = await rawly(classroom, "GET /");
    assert.equal((await Promise.all([...answers, toHalfAHead])).filter((answer) => answer !== "").length, 1);
    const [socket, answer] = await rawly(classroom, "GET / HTTP/1.1\r\n\r\n", "127.0.0.2");
    assert.match(await answer, /200 OK/);
    socket.destroy();
  });
});
