//! The app's long tasks, on their way to the worker and back.

use turtle_maze::Settings;
use turtle_maze::inside::{Action, Done, SettingsInside, Task, refusal};
use wasm_bindgen::prelude::*;

use super::Session;
use engine::job::{Found, Work, unpacked};
use engine::{Refusal, opening};

#[wasm_bindgen]
impl Session {
    /// If the app now wants another task than the one under way: its job, which is empty if it wants none.
    #[wasm_bindgen(js_name = changedTask)]
    pub fn changed_task(&mut self) -> Option<Vec<u8>> {
        let wanted = Some(self.app.task()).filter(|wanted| *wanted != self.task)?;
        let job = wanted.as_ref().map(|task| match task {
            Task::Look(settings) => Work::Look.on(settings),
            Task::Preview(settings, which) => Work::Preview(which.clone()).on(settings),
        });
        self.task = wanted;
        Some(job.transpose().expect("whatever has settings to change has a link").unwrap_or_default())
    }

    /// Takes what the worker made of the task under way, or else its sentence.
    #[wasm_bindgen(js_name = finishTask)]
    pub fn finish_task(&mut self, made: Option<Vec<u8>>, failure: &str) -> Result<(), Refusal> {
        let found = made.map(|bytes| unpacked(&bytes)).ok_or_else(|| refusal(failure));
        if std::mem::take(&mut self.is_opening) {
            found.as_ref().map_err(Clone::clone)?;
        }
        let recipe = |settings: Settings| settings.first_recipe().clone();
        let done = match (self.task.take(), found) {
            (Some(Task::Look(of)), Ok(Found::Maze(link))) => {
                Done::Looked(of, opening::settings(&link, None, 0).map(recipe))
            }
            (Some(Task::Look(of)), Err(error)) => Done::Looked(of, Err(error)),
            (Some(Task::Preview(of, which)), Ok(Found::Preview(preview))) => {
                Done::Previewed(of, which.page, Ok(preview))
            }
            (Some(Task::Preview(of, which)), Err(error)) => Done::Previewed(of, which.page, Err(error)),
            _ => unreachable!("only the task under way is finished"),
        };
        self.app.update(Action::Finish(Box::new(done)));
        self.screen = None;
        Ok(())
    }
}
