// Who may join, and what each person may ask for. Every request here comes from loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type Socket, connect } from "node:net";
import { describe, test } from "node:test";
import { Client, type Classroom, exercise, solution, withClassroom } from "./server.ts";

function testInClassroom(name: string, work: (classroom: Classroom) => Promise<void>): void {
  test(name, () => withClassroom(work));
}

interface RawConnection {
  socket: Socket;
  /** The first data that the server sends. It is empty if the server only closes the connection. */
  response: Promise<string>;
}

async function sendRaw({ address }: Classroom, request: string, localAddress = "127.0.0.1"): Promise<RawConnection> {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(address).port), localAddress });
  const response = new Promise<string>((resolve) => {
    socket.on("data", (bytes) => resolve(String(bytes)));
    socket.on("close", () => resolve(""));
  });
  // With no listener, a connection that the server resets would end the whole test run.
  socket.on("error", () => undefined);
  await once(socket, "connect");
  socket.write(request);
  return { socket, response };
}

/** Returns the responses without waiting for them. */
async function sendMany(count: number, send: () => Promise<RawConnection>): Promise<Promise<string>[]> {
  const responses = [];
  while (responses.length < count) responses.push((await send()).response);
  return responses;
}

testInClassroom("with no token there is no compile and no work, and with no secret no board", async (classroom) => {
  const ada = await classroom.join("Ada");
  const work = { lesson: 2, source: exercise(2), passed: true, message: "", version: "" };
  const studentRoutes = [
    "POST compile",
    "GET work/2",
    "PUT work/2",
    "POST verdict",
    "GET solution/2",
    "GET last-lesson",
    "GET me",
    "GET news",
    "GET question/1",
    "POST question/1",
    "PUT hints/2",
    "POST leave",
  ];
  const teacherRoutes = [
    "GET teacher/board",
    "PUT teacher/rules",
    "POST teacher/compile",
    "GET teacher/marks.csv",
    "GET teacher/gradebook.csv",
    "GET teacher/work.zip",
    "GET teacher/question",
    "POST teacher/question",
    "GET teacher/question/1",
    "PUT teacher/question/1",
    "POST teacher/destination",
    `PUT teacher/students/${ada.id}/name`,
    `POST teacher/removed/${ada.id}`,
    `DELETE teacher/students/${ada.id}`,
    `GET teacher/students/${ada.id}/word`,
    `GET teacher/students/${ada.id}/work/2`,
    `PUT teacher/students/${ada.id}/marks/2`,
    `PUT teacher/students/${ada.id}/not-checked/2`,
  ];
  async function assertUnauthorized(token: string, routes: string[]): Promise<void> {
    const client = new Client(classroom, token);
    for (const route of routes) {
      const [method = "", path = ""] = route.split(" ");
      const { status } = await client.request(method, path, method === "GET" ? undefined : work);
      assert.equal(status, 401, route);
    }
  }
  const wrongTokens = ["", classroom.code, ada.id, ada.password, classroom.signInToken, classroom.secret.slice(0, -1)];
  for (const token of wrongTokens) await assertUnauthorized(token, [...studentRoutes, ...teacherRoutes]);
  await assertUnauthorized(ada.token, teacherRoutes);
  for (const path of ["class.json", "..%2Fclass.json", "lessons/02_seed/solution.rs"])
    assert.equal((await fetch(classroom.address + path)).status, 404);
});

testInClassroom("it listens on loopback alone, and --code lasts", async (classroom) => {
  const port = Number(new URL(classroom.address).port).toString(16).toUpperCase().padStart(4, "0");
  assert.match(readFileSync("/proc/net/tcp", "utf8"), new RegExp(`0100007F:${port} 00000000:0000 0A`));
  for (const flags of [["--code", "Room 12"], []]) {
    await classroom.stop();
    assert.equal((await classroom.start(...flags)).code, "Room 12");
  }
  await classroom.join("Ada");
});

testInClassroom("guessing is slowed, and delays nobody who has joined", async (classroom) => {
  const ada = await classroom.join("Ada");
  async function guess(index: number): Promise<number> {
    const body = { name: "Ada", code: index % 2 ? classroom.code : "no", word: "no" };
    const response = await classroom.anonymous.request("POST", "join", body, { "X-Forwarded-For": `127.0.1.${index}` });
    return response.status;
  }
  const statuses = await Promise.all(Array.from({ length: 100 }, (_, index) => guess(index)));
  assert.deepEqual(new Set(statuses), new Set([401, 429]));
  assert.ok(statuses.filter((status) => status === 401).length < 30);
  assert.equal((await ada.save(2, "mine")).status, 200);
});

testInClassroom(
  "a name and its look-alikes are one student's, who signs in again with their password",
  async (classroom) => {
    const bill = await classroom.join("Bill");
    const eve = await classroom.join("Eve");
    await bill.save(5, "Bill's");
    await eve.request("PUT", "work/5", { source: "Eve's", name: "Bill", id: bill.id });
    for (const fake of ["Bill", "bill ", "BiII", "Вill", "Bi\u200bll"]) {
      assert.equal((await classroom.tryToJoin(fake)).status, 409, fake);
      assert.equal((await classroom.tryToJoin(fake, eve.password)).status, 401, fake);
    }
    const atOnce = await Promise.all(["Cy", "cy", "CY", "Cy"].map((name) => classroom.tryToJoin(name)));
    assert.deepEqual(atOnce.map(({ status }) => status).sort(), [200, 409, 409, 409]);

    await bill.request("POST", "leave");
    assert.equal((await bill.save(5, "A passer-by's")).status, 401);
    const typedCode = ` ${classroom.code.toLowerCase().replace(/.../, "$&-")} `;
    const typedPassword = bill.password.toUpperCase().replace(/\d/, " $&");
    const { json } = await classroom.tryToJoin("bill", typedPassword, typedCode);
    const back = new Client(classroom, String(json.token));
    assert.deepEqual([await back.savedSource(5), await eve.savedSource(5)], ["Bill's", "Eve's"]);
  },
);

testInClassroom(
  "the teacher hides the solutions, closes joining, changes the code and removes a student",
  async (classroom) => {
    const ada = await classroom.join("Ada");
    const changeRules = (rules: object): Promise<unknown> => classroom.teacher.request("PUT", "teacher/rules", rules);
    assert.equal((await ada.request("GET", "solution/5")).status, 403);
    await changeRules({ showsSolutions: true });
    assert.equal((await ada.request("GET", "solution/5")).json.source, solution(5));
    await changeRules({ showsSolutions: false, isOpen: false });
    assert.deepEqual(
      [(await ada.request("GET", "solution/5")).status, (await classroom.tryToJoin("Bo")).status],
      [403, 403],
    );
    await classroom.join("Ada", ada.password);

    await changeRules({ code: "Room 12", isOpen: true });
    assert.deepEqual([(await classroom.tryToJoin("Bo")).status, (await ada.save(5, "Hers")).status], [401, 200]);
    classroom.code = "room12";
    await classroom.teacher.request("DELETE", `teacher/students/${ada.id}`);
    assert.deepEqual(
      [(await ada.save(5, "")).status, (await classroom.tryToJoin("Ada", ada.password)).status],
      [401, 401],
    );
    assert.deepEqual(
      [await (await classroom.join("Ada")).savedSource(5), classroom.read(`removed/${ada.id}/05/Ada.rs`)],
      [null, "Hers"],
    );
  },
);

testInClassroom("another site's page gets nowhere, even with the secret", async (classroom) => {
  const statusWith = async (headers: Record<string, string>): Promise<number> =>
    (await classroom.teacher.request("PUT", "teacher/rules", {}, headers)).status;
  for (const origin of ["http://other.test", "http://127.0.0.1:1", "null"])
    assert.equal(await statusWith({ Origin: origin }), 403);
  for (const site of ["cross-site", "same-site"]) assert.equal(await statusWith({ "Sec-Fetch-Site": site }), 403);
  assert.equal(await statusWith({ Origin: new URL(classroom.address).origin }), 204);
  assert.equal(await statusWith({ Origin: "https://proxy.school.test", "Sec-Fetch-Site": "same-origin" }), 204);
  assert.equal(await statusWith({ "Content-Type": "text/plain" }), 415);
  const { headers } = await fetch(classroom.address, { headers: { Origin: "http://other.test" } });
  assert.match(headers.get("content-security-policy") ?? "", /frame-ancestors 'none'/);
  assert.ok(!headers.has("access-control-allow-origin") && !headers.has("set-cookie"));
});

testInClassroom("sources, bodies, names, lessons and the class have limits", async (classroom) => {
  const ada = await classroom.join("é".repeat(60));
  const longest = "\u0001".repeat(65_536);
  const tooLong = "é".repeat(32_769);
  assert.deepEqual([(await ada.save(1, longest)).status, (await ada.save(1, tooLong)).status], [200, 413]);
  assert.deepEqual([(await ada.compile(1, tooLong)).status, await ada.savedSource(1)], [413, longest]);
  assert.equal(
    (await ada.request("POST", "verdict", { lesson: 1, source: tooLong, passed: true, message: "" })).status,
    413,
  );
  await ada.request("POST", "verdict", { lesson: 1, source: "", passed: false, message: "x".repeat(65_536) });
  assert.ok(classroom.read(`progress/${"é".repeat(60)}.json`).length < 1000);
  assert.deepEqual(
    [(await ada.save(99, "")).status, (await ada.request("POST", "compile", { lesson: "five" })).status],
    [400, 400],
  );
  assert.deepEqual(
    [(await classroom.tryToJoin("x".repeat(61))).status, (await classroom.tryToJoin("x".repeat(5000))).status],
    [400, 413],
  );
  const head = `POST /api/compile HTTP/1.1\r\nAuthorization: Bearer ${ada.token}\r\nContent-Type: application/json\r\n`;
  const { response } = await sendRaw(classroom, `${head}Content-Length: 1000000000\r\n\r\n`);
  assert.match(await response, /413/);

  for (let device = 2; device <= 9; device++) {
    assert.equal((await ada.request("GET", "me")).status, 200);
    await classroom.join("é".repeat(60), ada.password);
  }
  assert.equal((await ada.request("GET", "me")).status, 401);
  for (let number = 2; number <= 200; number++) await classroom.join(`Student ${number}`);
  assert.match(String((await classroom.tryToJoin("One more")).json.error), /limit is 200 students/);
});

// Each test sends one more than the limit. Which one is refused depends on the order in which the server reads them.
describe("past a limit one is refused, others work on, and the slow are cut off", { concurrency: true }, () => {
  testInClassroom("a student has 16 requests", async (classroom) => {
    const ada = await classroom.join("Ada");
    const bo = await classroom.join("Bo");
    const head = `PUT /api/work/1 HTTP/1.1\r\nAuthorization: Bearer ${ada.token}\r\nContent-Type: application/json\r\n`;
    const responses = await sendMany(17, () => sendRaw(classroom, `${head}Content-Length: 9\r\n\r\n{`));
    assert.match(await Promise.race(responses), /429[^]*too much at once/);
    assert.equal((await bo.save(1, "")).status, 200);
    const statuses = (await Promise.all(responses)).map((response) => response.split(" ")[1]);
    assert.deepEqual(statuses.sort(), [...Array<string>(16).fill("408"), "429"]);
    assert.equal((await ada.save(1, "")).status, 200);
  });

  testInClassroom("an address has 600 connections", async (classroom) => {
    const bo = await classroom.join("Bo");
    const responses = await sendMany(601, () => sendRaw(classroom, "", "127.0.0.2"));
    assert.match(await Promise.race(responses), /503[^]*too many connections/);
    assert.equal((await bo.save(1, "")).status, 200);
    const unfinished = await sendRaw(classroom, "GET /");
    assert.equal(
      (await Promise.all([...responses, unfinished.response])).filter((response) => response !== "").length,
      1,
    );
    const { socket, response } = await sendRaw(classroom, "GET / HTTP/1.1\r\n\r\n", "127.0.0.2");
    assert.match(await response, /200 OK/);
    socket.destroy();
  });
});
