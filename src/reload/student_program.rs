//! The student's program behind the window, which may still be drawing, and may be replaced after a save.

use super::child::Loaded;
use super::watcher::{Follower, Reloader, Update};
use crate::app::App;
use crate::platform::terminal;
use crate::project;
use crate::runner::{RunningSketch, load_source};

#[derive(Default)]
pub struct StudentProgram {
    /// A sketch's function may still be running, and adding to the animation.
    pub sketch: Option<RunningSketch>,
    /// This is `None` while the student's functions are in this process.
    child: Option<Loaded>,
    follower: Option<Follower>,
    reloader: Option<Reloader>,
    /// The newest child, if the app is not showing it yet.
    next_child: Option<Loaded>,
}

impl StudentProgram {
    /// With a `follower`, the window will follow the program's files.
    pub fn new(
        sketch: Option<RunningSketch>,
        child: Option<Loaded>,
        follower: Option<Follower>,
    ) -> StudentProgram {
        StudentProgram { sketch, child, follower, reloader: None, next_child: None }
    }

    pub fn follow_files(&mut self, wake: impl Fn() + Send + 'static) {
        self.reloader = self.follower.take().map(|follower| follower.start(wake));
    }

    /// Gives the app all that has happened since the last call, and returns whether there was anything.
    pub fn catch_up(&mut self, app: &mut App) -> bool {
        let mut has_changed = false;
        while let Some(update) = self.reloader.as_ref().and_then(|reloader| reloader.updates.try_recv().ok())
        {
            has_changed = true;
            self.next_child = None;
            match update {
                Update::State(state) => app.set_build_state(state),
                Update::Program(handover, child) => {
                    let report = project::report_of(&handover);
                    app.reload(handover);
                    child.print_held_output();
                    if let Some(report) = report {
                        terminal::print(&report.verdict_line()).ok();
                    }
                    self.next_child = Some(child);
                }
            }
        }
        if app.shows_newest_program()
            && let Some(child) = self.next_child.take()
        {
            self.sketch = Some(child.running_sketch());
            self.child = Some(child);
            load_source(&mut app.player);
            has_changed = true;
        }

        if self.sketch.as_ref().is_some_and(|sketch| sketch.catch_up(&mut app.player)) {
            has_changed = true;
            // A sketch gets a verdict only when it fails.
            if let Some(verdict) = &app.player.animation.verdict {
                terminal::say(&verdict.message());
            }
        }
        has_changed
    }

    /// Ends every process that this one has started.
    pub fn stop(&mut self) {
        self.reloader = None;
        for child in self.child.iter().chain(&self.next_child) {
            child.stop();
        }
    }
}
