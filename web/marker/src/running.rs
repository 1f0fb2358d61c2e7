//! Runs one program in the wasmi interpreter, and finds out how it ended.

use sandbox::plain_name;
use wasmi::{Config, Engine, Error, Func, Instance, Module, Store, TrapCode};

use crate::host::{self, Host};
use crate::reply::Reply;

/// A desktop's guard stops a recursive carver at about this depth, and lesson 9 needs it to be stopped.
const MAX_CALL_DEPTH: usize = 20_000;
const STACK_BYTES: usize = 64 << 20;
/// A lesson's mazes have fixed seeds, so nothing that is judged depends on this.
const RANDOM: u32 = 1;

pub fn run(wasm: &[u8]) -> Result<Reply, Error> {
    let mut config = Config::default();
    config.consume_fuel(true).set_max_recursion_depth(MAX_CALL_DEPTH).set_max_stack_height(STACK_BYTES);
    let module = Module::new(&Engine::new(&config), wasm)?;
    let mut first = Run::start(&module, None)?;
    let reply = first.finish()?;
    // A silent loop has no verdict of its own. A second run stops just before it, so the judge can say what led to it.
    match (&reply, first.store.data().silent_after()) {
        (Reply::FunctionNeverEnded, Some(beat)) => Run::start(&module, Some(beat))?.finish(),
        _ => Ok(reply),
    }
}

struct Run {
    store: Store<Host>,
    instance: Instance,
}

impl Run {
    fn start(module: &Module, last_beat: Option<u64>) -> Result<Run, Error> {
        let mut store = Store::new(module.engine(), Host::new(last_beat));
        host::refuel(&mut store)?;
        let imports = host::imports(&mut store, module)?;
        let instance = Instance::new(&mut store, module, &imports)?;
        Ok(Run { store, instance })
    }

    fn finish(&mut self) -> Result<Reply, Error> {
        self.export("begin")?.typed::<u32, ()>(&self.store)?.call(&mut self.store, RANDOM)?;
        let ending =
            self.export("main")?.typed::<(i32, i32), i32>(&self.store)?.call(&mut self.store, (0, 0));
        let is_in_a_function = self.store.data().nested_calls > 0;
        match ending {
            Err(error) if error.as_trap_code() == Some(TrapCode::OutOfFuel) => {
                Ok(if is_in_a_function { Reply::FunctionNeverEnded } else { Reply::MainNeverEnded })
            }
            Err(error) if !host::is_exit(&error) && self.store.data().has_called_a_function => {
                self.report(true)
            }
            _ => self.report(false),
        }
    }

    /// A program that was stopped in the middle may be unable to report.
    fn report(&mut self, was_stopped: bool) -> Result<Reply, Error> {
        self.store.data_mut().sent.clear();
        let reported = self.export("report")?.typed::<(), i32>(&self.store)?.call(&mut self.store, ());
        let Host { sent, printed, .. } = self.store.data();
        let report = String::from_utf8_lossy(sent).into_owned();
        Ok(match reported {
            Ok(1) => Reply::NeedsTrust { what: "the clock, threads or files".into() },
            Ok(_) if !was_stopped => {
                Reply::Ended { report, printed: String::from_utf8_lossy(printed).into() }
            }
            _ => Reply::Crashed,
        })
    }

    fn export(&self, name: &str) -> Result<Func, Error> {
        let export = self.instance.exports(&self.store).find(|export| plain_name(export.name()) == name);
        export
            .and_then(|export| export.into_func())
            .ok_or_else(|| Error::new(format!("it has no function {name}")))
    }
}
