//! Runs the app's slow task on another thread, so that the window keeps responding.

use crate::app::{Action, Task, TaskResult};
use crate::base::error::Result;
use crate::platform::job::Job;
use crate::render::Fonts;

#[derive(Default)]
pub struct TaskRunner {
    task: Option<Task>,
    job: Option<Job<TaskResult>>,
}

impl TaskRunner {
    /// Starts this task, unless it is running already. Any other task is dropped.
    pub fn run(&mut self, task: Option<Task>, fonts: &Result<Fonts>) {
        if task == self.task {
            return;
        }
        self.task = task.clone();
        self.job = None;
        if let Some(task) = task {
            let fonts = fonts.clone();
            self.job = Some(Job::start(move |progress| Ok(task.run(fonts, progress))));
        }
    }

    /// If the task has ended, this returns the action that gives its result to the app.
    pub fn poll(&mut self) -> Option<Result<Action>> {
        match Job::finished(&mut self.job)? {
            Ok(result) => {
                self.task = None;
                Some(Ok(Action::FinishTask(Box::new(result))))
            }
            // `self.task` stays, so that a task that has crashed is not started again in every frame.
            Err(error) => Some(Err(error)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
