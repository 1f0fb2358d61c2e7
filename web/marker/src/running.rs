//! Runs one program in the wasmi interpreter, and finds out how it ended.

use sandbox::plain_name;
use wasmi::{Config, Engine, Error, Func, Instance, Module, Store, TrapCode};

use crate::host::{self, Host};
use crate::messages::Reply;

/// A desktop's guard stops a recursive carver at about this depth, and lesson 9 needs it to be stopped.
const MAX_CALL_DEPTH: usize = 20_000;
const STACK_BYTES: usize = 64 << 20;
/// A lesson's mazes have fixed seeds, so nothing that is judged depends on this.
const RANDOM: u32 = 1;

/// `own_exercise` is empty for a lesson of the course.
pub fn run(wasm: &[u8], own_exercise: &str) -> Result<Reply, Error> {
    let mut config = Config::default();
    config.consume_fuel(true).set_max_recursion_depth(MAX_CALL_DEPTH).set_max_stack_height(STACK_BYTES);
    let module = Module::new(&Engine::new(&config), wasm)?;
    let mut first = Run::start(&module, own_exercise, None)?;
    let reply = first.finish()?;
    // A silent loop has no verdict of its own. A second run stops just before it, so the judge can say what led to it.
    match (&reply, first.store.data().silent_after()) {
        (Reply::FunctionNeverEnded, Some(beat)) => Run::start(&module, own_exercise, Some(beat))?.finish(),
        _ => Ok(reply),
    }
}

struct Run {
    store: Store<Host>,
    instance: Instance,
}

impl Run {
    fn start(module: &Module, own_exercise: &str, last_beat: Option<u64>) -> Result<Run, Error> {
        let mut store = Store::new(module.engine(), Host::new(own_exercise, last_beat));
        host::refuel(&mut store)?;
        let imports = host::imports(&mut store, module)?;
        let instance = Instance::new(&mut store, module, &imports)?;
        Ok(Run { store, instance })
    }

    fn finish(&mut self) -> Result<Reply, Error> {
        let query_length = self.store.data().query.len() as u32;
        self.export("begin")?
            .typed::<(u32, u32), ()>(&self.store)?
            .call(&mut self.store, (RANDOM, query_length))?;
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
