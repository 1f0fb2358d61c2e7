//! All that a program can reach: the imports that web/guest lists. page/running/guest.ts is the browser's version.
//!
//! Time is measured in fuel, which is about one unit for each instruction. So a busy computer gives the same verdicts.

use sandbox::plain_name;
use wasmi::{AsContextMut, Caller, Error, Extern, Func, Memory, Module, Store, TrapCode};

/// This is about what a slow desktop does in a second. The interpreter takes three or four seconds for it.
const FUEL_PER_SECOND: u64 = 10_000_000_000;
/// These are the desktop's limits: for a watched function between two beats, for one call of a function, and for a program.
const MAX_SILENT_FUEL: u64 = FUEL_PER_SECOND * 3 / 2;
const MAX_FUNCTION_FUEL: u64 = FUEL_PER_SECOND * 8;
const MAX_PROGRAM_FUEL: u64 = FUEL_PER_SECOND * 30;
/// A call to us takes as long as this many instructions, or a loop that prints would take minutes to use its fuel.
const FUEL_PER_IMPORT: u64 = 1000;
/// Only the last printed line is ever shown, so we keep little.
const PRINTED_BYTES: usize = 4096;
const MAX_NESTED_CALLS: usize = 4;
const MAX_REPORT_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub struct Host {
    /// The program reads these bytes before its `main`.
    pub query: Vec<u8>,
    /// The last bytes that the program has sent to us.
    pub sent: Vec<u8>,
    pub printed: Vec<u8>,
    pub has_called_a_function: bool,
    /// How many calls of `attempt` are under way.
    pub nested_calls: usize,
    is_watched: bool,
    beats: u64,
    /// The function is stopped at the beat of this number.
    last_beat: Option<u64>,
    fuel_used: u64,
    /// How much had been used when the student's function was last called.
    fuel_used_before_the_call: u64,
    fuel_given: u64,
}

impl Host {
    pub fn new(query: &str, last_beat: Option<u64>) -> Host {
        Host { query: query.into(), last_beat, ..Host::default() }
    }

    /// If the program ran out of fuel in a silent loop, this is the number of its last heartbeat.
    pub fn silent_after(&self) -> Option<u64> {
        if self.is_watched && self.fuel_given == MAX_SILENT_FUEL { Some(self.beats) } else { None }
    }
}

/// Counts the fuel that has been used, and gives as much as the program may now use before its next heartbeat.
pub fn refuel(mut store: impl AsContextMut<Data = Host>) -> Result<(), Error> {
    let mut store = store.as_context_mut();
    let unused = store.get_fuel()?;
    let host = store.data_mut();
    host.fuel_used += host.fuel_given - unused + FUEL_PER_IMPORT;
    let limit = MAX_PROGRAM_FUEL.min(host.fuel_used_before_the_call + MAX_FUNCTION_FUEL);
    let left = limit.saturating_sub(host.fuel_used);
    host.fuel_given = if host.is_watched { left.min(MAX_SILENT_FUEL) } else { left };
    let fuel = host.fuel_given;
    store.set_fuel(fuel)
}

pub fn is_exit(error: &Error) -> bool {
    error.i32_exit_status().is_some()
}

/// This fails if the program asks for anything that is not on the list.
pub fn imports(store: &mut Store<Host>, module: &Module) -> Result<Vec<Extern>, Error> {
    let mut imports = Vec::new();
    for import in module.imports() {
        let store = &mut *store;
        let function = match plain_name(import.name()) {
            "print" => Func::wrap(store, print),
            "send_reply" => Func::wrap(store, send_reply),
            "read_query" => Func::wrap(store, read_query),
            "attempt" => Func::wrap(store, attempt),
            "beat" => Func::wrap(store, beat),
            "stop_beating" => Func::wrap(store, stop_beating),
            "pause" => Func::wrap(store, || {}),
            "exit" => Func::wrap(store, || Err::<(), _>(Error::i32_exit(0))),
            // This is wasm-bindgen's own bookkeeping, which no program calls.
            name if name.starts_with("__wbindgen_")
                && let Some(signature) = import.ty().func() =>
            {
                Func::new(store, signature.clone(), |_, _, _| Err(TrapCode::UnreachableCodeReached.into()))
            }
            other => return Err(Error::new(format!("it asks for {other:.60}, which it cannot have"))),
        };
        imports.push(function.into());
    }
    Ok(imports)
}

fn memory(caller: &Caller<Host>) -> Result<Memory, Error> {
    Ok(caller.get_export("memory").and_then(Extern::into_memory).ok_or(TrapCode::MemoryOutOfBounds)?)
}

/// A copy of some of the program's memory.
fn bytes(caller: &Caller<Host>, start: u32, length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    memory(caller)?.read(caller, start as usize, &mut bytes)?;
    Ok(bytes)
}

/// The query can be read only once.
fn read_query(mut caller: Caller<Host>, start: u32, _length: u32) -> Result<(), Error> {
    let query = std::mem::take(&mut caller.data_mut().query);
    Ok(memory(&caller)?.write(caller, start as usize, &query)?)
}

fn print(mut caller: Caller<Host>, start: u32, length: u32) -> Result<(), Error> {
    let text = bytes(&caller, start, PRINTED_BYTES.min(length as usize))?;
    let printed = &mut caller.data_mut().printed;
    printed.extend(text);
    if printed.len() > 2 * PRINTED_BYTES {
        printed.drain(..PRINTED_BYTES);
    }
    let fuel = caller.get_fuel()?;
    caller.set_fuel(fuel.saturating_sub(FUEL_PER_IMPORT))
}

fn send_reply(mut caller: Caller<Host>, start: u32, length: u32) -> Result<(), Error> {
    caller.data_mut().sent = bytes(&caller, start, MAX_REPORT_BYTES.min(length as usize))?;
    Ok(())
}

/// Calls a student's function, and returns 1 if it returned. A panic ends in a trap, which only we can catch.
fn attempt(mut caller: Caller<Host>, index: u32, argument: u32) -> Result<u32, Error> {
    // Each call uses our own stack, so a function that starts a lesson inside a lesson must not go on for ever.
    if caller.data().nested_calls >= MAX_NESTED_CALLS {
        return Err(TrapCode::StackOverflow.into());
    }
    let table = caller.get_export("__indirect_function_table").and_then(Extern::into_table);
    let entry = table.and_then(|table| table.get(&caller, index.into()));
    let function =
        entry.as_ref().and_then(|entry| entry.as_func()?.val().copied()).ok_or(TrapCode::TableOutOfBounds)?;
    let function = function.typed::<u32, ()>(&caller)?;
    caller.data_mut().has_called_a_function = true;
    caller.data_mut().nested_calls += 1;
    if caller.data().nested_calls == 1 {
        refuel(&mut caller)?;
        caller.data_mut().fuel_used_before_the_call = caller.data().fuel_used;
        refuel(&mut caller)?;
    }
    match function.call(&mut caller, argument) {
        Err(error) if is_exit(&error) || error.as_trap_code() == Some(TrapCode::OutOfFuel) => Err(error),
        ending => {
            caller.data_mut().nested_calls -= 1;
            Ok(ending.is_ok().into())
        }
    }
}

/// Returns 1 if the function may continue.
fn beat(mut caller: Caller<Host>) -> Result<u32, Error> {
    let host = caller.data_mut();
    host.is_watched = true;
    host.beats += 1;
    let may_continue = host.last_beat != Some(host.beats);
    refuel(caller)?;
    Ok(may_continue.into())
}

fn stop_beating(mut caller: Caller<Host>) -> Result<(), Error> {
    caller.data_mut().is_watched = false;
    refuel(caller)
}
