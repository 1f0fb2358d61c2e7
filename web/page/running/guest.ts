// Runs a student's compiled program, and gives it the only functions that it can reach. The other side is web/guest.

type WasmFunction = (...numbers: number[]) => number;

/** wasm-bindgen adds these imports for its own bookkeeping, and no program calls them. */
const UNUSED_IMPORTS = /^__wbindgen_(describe|externref_\w+)$/;
/** This is thrown through the program, to leave its `main`. */
const EXIT = new Error("The program has shown its work.");

/** With the same three values, a program always does the same. */
export interface CompiledProgram {
  bytes: ArrayBuffer;
  random: number;
  /** For a teacher's own exercise, this is JSON with its name and its results. Otherwise it is empty. */
  ownExercise: Uint8Array;
}

export interface GuestListeners {
  onPrint: (text: Uint8Array) => void;
  /** One of the student's functions is about to be called. */
  onAttempt: () => void;
  /** A function that a judge watches has sent a heartbeat. Return whether it may continue. */
  onBeat: () => boolean;
  /** The watched function has ended. */
  onStopBeating: () => void;
}

export class Guest {
  private readonly exports: WebAssembly.Exports;
  private reply: Uint8Array | undefined;
  private query: Uint8Array = new Uint8Array();

  /** This throws if the program imports anything that is not on the list. */
  constructor(program: WebAssembly.Module, { onPrint, onAttempt, onBeat, onStopBeating }: GuestListeners) {
    const allowed: Record<string, (first: number, second: number) => unknown> = {
      print: (start, length) => onPrint(this.bytes(start, length)),
      send_reply: (start, length) => (this.reply = this.bytes(start, length).slice()),
      read_query: (start, length) => this.bytes(start, length).set(this.query),
      attempt: (index, argument) => {
        onAttempt();
        const table = this.exports.__indirect_function_table as WebAssembly.Table;
        return returnsNormally(() => (table.get(index) as WasmFunction)(argument));
      },
      beat: onBeat,
      stop_beating: onStopBeating,
      // Every loop of the program calls this now and then. Safari notices that a worker must end only inside some
      // built-in functions, and JSON.parse is one of them. With an empty function here, the loop would go on.
      pause: () => void JSON.parse("0"),
      exit: () => {
        throw EXIT;
      },
    };
    const allowedByName = new Map(Object.entries(allowed));
    const imports = Object.create(null) as Record<string, WebAssembly.ModuleImports>;
    for (const { module, name } of WebAssembly.Module.imports(program)) {
      const implementation = UNUSED_IMPORTS.test(name) ? (): number => 0 : allowedByName.get(plainName(name));
      if (!implementation)
        throw new WebAssembly.LinkError(`The program asks for ${name.slice(0, 60)}, which it cannot have.`);
      imports[module] = { ...imports[module], [name]: implementation };
    }
    this.exports = new WebAssembly.Instance(program, imports).exports;
  }

  /** Returns the program's reply. If the program sent none, this returns its exit status. */
  runMain({ random, ownExercise }: Omit<CompiledProgram, "bytes">): Uint8Array | number {
    let status = 0;
    this.query = ownExercise;
    this.call("begin", random, ownExercise.length);
    try {
      const hasReturned = returnsNormally(() => {
        status = this.call("main", 0, 0);
      });
      if (!hasReturned) this.call("send_failure");
    } catch (thrown) {
      if (thrown !== EXIT) throw thrown;
    }
    return this.reply ?? status;
  }

  ask(query: Uint8Array): Uint8Array {
    this.query = query.slice();
    this.reply = undefined;
    this.call("answer", query.length);
    return this.reply ?? new Uint8Array();
  }

  private call(wanted: string, ...numbers: number[]): number {
    const name = Object.keys(this.exports).find((name) => plainName(name) === wanted) ?? wanted;
    return (this.exports[name] as WasmFunction)(...numbers);
  }

  private bytes(start: number, length: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, start, length);
  }
}

/** Removes the prefix and the hash that wasm-bindgen adds to a name. */
function plainName(name: string): string {
  return name.replace(/^__wbg_|_[0-9a-f]{16}$/g, "");
}

/** A trap and a stack overflow throw different errors in each browser, so this catches any error. */
function returnsNormally(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (thrown) {
    if (thrown === EXIT) throw thrown;
    return false;
  }
}
