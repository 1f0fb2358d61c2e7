//! One open maze or program, with the methods that TypeScript calls on it.

use engine::job::{Job, JobKind, TaskReply, decode, encode};
use engine::{PageError, opening};
use tsify::{Ts, Tsify};
use turtle_maze::Settings;
use turtle_maze::inside::{
    Action, App, AppParts, DrawingPart, Key, Screen, SettingsExt, Task, TaskResult, Verdict, Word,
    failure_error, input_error, page_button,
};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::address;
use crate::canvas::Frame;
use crate::controller::Controller;
use crate::effect::Effect;
use crate::event::PageEvent;
use crate::tab::Tab;
use crate::verdict::VerdictView;
use crate::view::View;

#[wasm_bindgen]
pub struct Session {
    controller: Controller,
    /// `paint` leaves its screen here for `view`, so that one frame makes only one screen.
    screen: Option<Screen>,
    /// The worker is busy with this task.
    task: Option<Task>,
}

impl Session {
    pub fn from_settings(settings: Settings, random: u64) -> Result<Session, PageError> {
        opening::check_size(&settings)?;
        let tab = if opening::is_for_printing(&settings) { Tab::Print } else { Tab::Watch };
        if own_seed_fits(&settings)? {
            return Ok(Session::new(opening::start_program(settings)?, tab, random));
        }
        // The app needs some maze to start with, while the worker looks for the right one.
        let any_maze = settings.with(&[("rating", "any"), ("even", "false")])?;
        let mut session = Session::new(opening::start_program(any_maze)?, tab, random);
        session.controller.app.set_settings(settings)?;
        session.controller.is_opening = true;
        Ok(session)
    }

    pub fn from_lesson(shown: AppParts, random: u64) -> Session {
        let animation = &shown.player.animation;
        let has_one_maze = shown.player.mazes().is_some_and(|mazes| mazes.timelines.len() == 1);
        let is_about_a_drawing = animation.strokes.is_some()
            || animation.student_drawing.as_ref().is_some_and(|drawing| drawing.part == DrawingPart::Walls);
        let mut session = Session::new(shown, Tab::Learn, random);
        // The app shows a fault without the code and the memory, but a verdict may speak of the stack or the queue.
        if has_one_maze && !is_about_a_drawing && session.app().screen().code.is_none() {
            session.controller.app.update(Action::ToggleCode);
        }
        session
    }

    fn new(shown: AppParts, tab: Tab, random: u64) -> Session {
        Session { controller: Controller::new(shown, tab, random), screen: None, task: None }
    }

    fn app(&self) -> &App {
        &self.controller.app
    }

    fn take_screen(&mut self) -> Screen {
        let screen = self.screen.take().unwrap_or_else(|| self.app().screen());
        if self.controller.is_opening {
            return Screen { settings: None, code: None, words: None, scene: None, ..screen };
        }
        screen
    }
}

#[wasm_bindgen]
impl Session {
    /// A frame that may have to wait for a Python program is tried on a copy. See page/running/answers.ts.
    pub fn copy(&self) -> Session {
        Session { controller: self.controller.clone(), screen: None, task: self.task.clone() }
    }

    /// Whether a student's function draws a part of the picture, so that playing may call it.
    #[wasm_bindgen(js_name = hasStudentDrawing)]
    pub fn has_student_drawing(&self) -> bool {
        self.app().player.animation.student_drawing.is_some()
    }

    pub fn send(&mut self, event: Ts<PageEvent>) -> Option<Ts<Effect>> {
        self.screen = None;
        let effect = self.controller.handle(event.to_rust().expect("TypeScript has checked the event"))?;
        Some(effect.into_ts().expect("an effect is plain data"))
    }

    pub fn tick(&mut self, seconds: f64) {
        self.screen = None;
        self.controller.app.tick(seconds);
    }

    #[wasm_bindgen(getter = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.app().player.is_moving()
    }

    /// The position counts steps. At 2.5, the third step is half shown.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> f64 {
        self.app().player.playhead.position
    }

    /// Paints the scene, unless the canvas already shows it.
    pub fn paint(&mut self, context: &CanvasRenderingContext2d, is_blank: bool) {
        let screen = self.take_screen();
        self.controller.paint(screen.scene.clone(), context, is_blank);
        self.screen = Some(screen);
    }

    /// The width and the height, in points, of the page that the print preview shows.
    #[wasm_bindgen(js_name = sheetSize)]
    pub fn sheet_size(&self) -> Option<Vec<f64>> {
        let frame = self.app().shown_page()?.page.frame;
        Some(vec![frame.width(), frame.height()])
    }

    /// Paints that page as it is printed, on a canvas of this many pixels.
    #[wasm_bindgen(js_name = paintSheet)]
    pub fn paint_sheet(&self, context: &CanvasRenderingContext2d, width: usize, height: usize) {
        if let Some(preview) = self.app().shown_page() {
            let scene = preview.page.clone();
            Frame { view: scene.view(width, height), scene, size: [width, height] }.paint(context);
        }
    }

    pub fn view(&mut self) -> Ts<View> {
        let screen = self.take_screen();
        let controller = &mut self.controller;
        let view = View::new(screen, &controller.app, controller.tab, controller.environment.memory_rows);
        for button in view.buttons() {
            controller.actions.insert(page_button::id_of(&button.action), button.action.clone());
        }
        view.into_ts().expect("a view is plain data")
    }

    /// Returns a job if the app wants a different task from the worker's. An empty job means that it wants none.
    #[wasm_bindgen(js_name = changedTask)]
    pub fn changed_task(&mut self) -> Option<Vec<u8>> {
        let wanted = self.app().task();
        if wanted == self.task {
            return None;
        }
        self.task = wanted;
        let job = match &self.task {
            Some(Task::FindMaze(settings)) => Job::new(settings, JobKind::FindMaze),
            Some(Task::Preview(settings, page)) => Job::new(settings, JobKind::Preview(page.clone())),
            None => return Some(Vec::new()),
        };
        Some(encode(&job.expect("settings that the user can change always have a link")))
    }

    /// Takes the worker's output for its task. With no output, `error_message` says what went wrong.
    /// An error is temporary if the worker could not be fetched.
    #[wasm_bindgen(js_name = finishTask)]
    pub fn finish_task(
        &mut self,
        output: Option<Vec<u8>>,
        error_message: &str,
        is_temporary: bool,
    ) -> Result<(), PageError> {
        let was_opening = std::mem::take(&mut self.controller.is_opening);
        let result = match output {
            Some(bytes) => Ok(decode(&bytes)),
            None if was_opening => return Err(PageError::new(error_message)),
            None if is_temporary => Err(failure_error(error_message)),
            None => Err(input_error(error_message)),
        };
        let done = match (self.task.take(), result) {
            (Some(Task::FindMaze(settings)), Ok(TaskReply::Maze(link))) => {
                let found = opening::read_link(&link, None, 0);
                TaskResult::Maze(settings, found.map(|found| found.first_recipe().clone()))
            }
            (Some(Task::FindMaze(settings)), Err(error)) => TaskResult::Maze(settings, Err(error)),
            (Some(Task::Preview(settings, which)), Ok(TaskReply::Preview(preview))) => {
                TaskResult::Preview(settings, which.page, Ok(preview))
            }
            (Some(Task::Preview(settings, which)), Err(error)) => {
                TaskResult::Preview(settings, which.page, Err(error))
            }
            _ => unreachable!("the worker finishes only its current task"),
        };
        self.screen = None;
        self.controller.app.update(Action::FinishTask(Box::new(done)));
        Ok(())
    }

    pub fn address(&self) -> Option<String> {
        if self.controller.has_address() { address::current(self.app()) } else { None }
    }

    #[wasm_bindgen(js_name = settingsAddress)]
    pub fn settings_address(&self) -> Option<String> {
        if self.controller.has_address() { address::from_settings(self.app()) } else { None }
    }

    #[wasm_bindgen(js_name = addressInOtherTab)]
    pub fn address_in_other_tab(&self) -> Option<String> {
        if self.controller.has_address() {
            address::in_other_tab(self.app(), self.controller.tab)
        } else {
            None
        }
    }

    /// Returns the encoded outline, if that is a picture.
    #[wasm_bindgen(js_name = outlinePicture)]
    pub fn outline_picture(&self) -> Option<String> {
        self.app().settings().outline_picture()
    }

    #[wasm_bindgen(js_name = hasUnsavedEdits)]
    pub fn has_unsaved_edits(&self) -> bool {
        self.app().has_unsaved_edits()
    }

    /// A sketch or a lab has a verdict only if it was stopped.
    pub fn verdict(&self) -> Option<Ts<VerdictView>> {
        let verdict = self.app().player.animation.verdict.clone()?;
        Some(VerdictView::from(verdict).into_ts().expect("a verdict is plain data"))
    }

    /// Returns the line that runs next, while the student steps through a program.
    #[wasm_bindgen(js_name = nextLine)]
    pub fn next_line(&self) -> Option<u32> {
        self.app().player.line_stepper()?.line_number()
    }

    /// Returns the line that the banner names. A student's drawing may fail at one step, and not at another.
    #[wasm_bindgen(js_name = faultLine)]
    pub fn fault_line(&self) -> Option<u32> {
        let animation = &self.app().player.animation;
        let drawing_failure = animation
            .student_drawing
            .as_ref()
            .and_then(|student_drawing| student_drawing.drawn.failure.clone());
        let verdict = match drawing_failure {
            Some(failure) if !animation.has_failed() => Verdict::from(failure),
            _ => animation.verdict.clone()?,
        };
        VerdictView::from(verdict).line
    }
}

/// Says whether the maze of the settings' own seed suits them, so that no search is needed.
fn own_seed_fits(settings: &Settings) -> Result<bool, PageError> {
    // An even maze is picked from many, which is always the worker's job.
    if settings.value_of(Key::Even).is_some_and(|even| even == "true") {
        return Ok(false);
    }
    let Some(wanted_rating) = settings.value_of(Key::Rating) else { return Ok(true) };
    let maze = settings.first_recipe().clone().with_loops(0).build()?;
    Ok(maze.report().is_some_and(|report| report.rating().word() == wanted_rating))
}
