// A student's compiled program, and all that it can reach. The other side is web/guest.

type Call = (...numbers: number[]) => number;

/** wasm-bindgen's own bookkeeping, which no program calls. */
const UNUSED = /^__wbindgen_(describe|externref_\w+)$/;
/** Thrown through the program, to leave its `main`. */
const LEAVING = new Error("The program has shown its work.");

export interface GuestListeners {
  onPrint: (text: Uint8Array) => void;
  /** One of the student's functions is about to be called. */
  onAttempt: () => void;
  /** A function that a judge watches has got a step further. The answer is whether it may go on. */
  onBeat: () => boolean;
  /** That function has ended. */
  onRest: () => void;
}

export class Guest {
  private readonly exports: WebAssembly.Exports;
  private told: Uint8Array | undefined;
  private question: Uint8Array = new Uint8Array();

  /** It throws if the program imports anything that is not on the list. */
  constructor(program: WebAssembly.Module, { onPrint, onAttempt, onBeat, onRest }: GuestListeners) {
    const allowed: Record<string, (first: number, second: number) => unknown> = {
      print: (start, length) => onPrint(this.bytes(start, length)),
      tell: (start, length) => (this.told = this.bytes(start, length).slice()),
      hear: (start, length) => this.bytes(start, length).set(this.question),
      attempt: (place, argument) => {
        onAttempt();
        const table = this.exports.__indirect_function_table as WebAssembly.Table;
        return returns(() => (table.get(place) as Call)(argument));
      },
      beat: onBeat,
      rest: onRest,
      // Every loop of the program calls this now and then. Safari notices that a worker must end only inside some
      // built-in functions, and JSON.parse is one of them. With an empty function here, the loop would go on.
      pause: () => void JSON.parse("0"),
      leave: () => {
        throw LEAVING;
      },
    };
    const offered = new Map(Object.entries(allowed));
    const imports = Object.create(null) as Record<string, WebAssembly.ModuleImports>;
    for (const { module, name } of WebAssembly.Module.imports(program)) {
      const given = UNUSED.test(name) ? (): number => 0 : offered.get(plain(name));
      if (!given) throw new WebAssembly.LinkError(`The program asks for ${name.slice(0, 60)}, which it cannot have.`);
      imports[module] = { ...imports[module], [name]: given };
    }
    this.exports = new WebAssembly.Instance(program, imports).exports;
  }

  /** Gives what it told, or else the status with which it ended. */
  runMain(random: number): Uint8Array | number {
    let status = 0;
    this.call("begin", random);
    try {
      if (!returns(() => (status = this.call("main", 0, 0)))) this.call("confess");
    } catch (thrown) {
      if (thrown !== LEAVING) throw thrown;
    }
    return this.told ?? status;
  }

  ask(question: Uint8Array): Uint8Array {
    [this.question, this.told] = [question.slice(), undefined];
    this.call("answer", question.length);
    return this.told ?? new Uint8Array();
  }

  private call(wanted: string, ...numbers: number[]): number {
    const name = Object.keys(this.exports).find((name) => plain(name) === wanted) ?? wanted;
    return (this.exports[name] as Call)(...numbers);
  }

  private bytes(start: number, length: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, start, length);
  }
}

/** Without what wasm-bindgen puts before and after it. */
function plain(name: string): string {
  return name.replace(/^__wbg_|_[0-9a-f]{16}$/g, "");
}

/** A trap and a full stack are errors of different kinds, and of others again in each browser. */
function returns(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (thrown) {
    if (thrown === LEAVING) throw thrown;
    return false;
  }
}
