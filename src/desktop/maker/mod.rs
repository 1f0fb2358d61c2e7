//! The state behind the settings panel: what is chosen, what is being saved, and what to tell the user.

mod saving;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use super::job::Job;
use super::saving::load_fonts;
use crate::base::error::{Error, Result};
use crate::export::Booklet;
use crate::maze::{Maze, Recipe, Report};
use crate::picture::Scene;
use crate::playback::{Act, Action, Plan, Session, Tone};
use crate::settings::{Key, Settings, ShapeName, limits};

pub struct Maker {
    pub session: Session,
    /// With a rating, its seed is the first that was tried. The session has the one that was found.
    settings: Settings,
    pub report: Option<Report>,
    /// Whether the settings make just what is on show. A student's own maze, say, has no link and no worksheet.
    pub is_reproducible: bool,
    pub notice: Option<Notice>,
    preview: Option<Result<Preview>>,
    is_preview_stale: bool,
    previewing: Option<Job<Preview>>,
    /// The settings that are wanted, and the search for a maze of their rating.
    searching: Option<(Settings, Job<Recipe>)>,
    saving: Option<Job<Notice>>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    /// Where to save after all, when the dialog gave no file.
    pub offer: Option<PathBuf>,
}

/// The first page of the PDF.
pub struct Preview {
    pub page: Scene,
    pub pages: usize,
    pub warnings: Vec<String>,
}

impl Notice {
    pub fn new(text: impl ToString, tone: Tone) -> Notice {
        Notice { text: text.to_string(), tone, offer: None }
    }
}

impl Maker {
    /// The program's own window: a finished maze that fills the canvas.
    pub fn new(settings: Settings) -> Result<Maker> {
        limits::check_animated(&settings.recipe.grid)?;
        let recipe = settings.recipe()?;
        let recast = |recipe: &Recipe| {
            Ok(Act {
                starts_at_end: true,
                ..Act::of_plans(vec![Plan::new(recipe, Maze::DEFAULT_CELL_SIZE, 0)?])
            })
        };
        let mut session = Session::with_recast(&recipe, settings.look, Arc::new(recast))?;
        session.fills_canvas = true;
        Ok(Maker::around(session, settings))
    }

    /// The window of an example or a lesson.
    pub fn around(session: Session, settings: Settings) -> Maker {
        let session = session.paced(settings.paused, settings.speed);
        let report = session.maze().and_then(Maze::report);
        Maker {
            is_reproducible: session.found().is_some(),
            session,
            settings,
            report,
            notice: None,
            preview: None,
            is_preview_stale: true,
            previewing: None,
            searching: None,
            saving: None,
        }
    }

    /// The keys can change the view, so the session has the last word on the look.
    pub fn settings(&self) -> Settings {
        match &self.searching {
            Some((wanted, _)) => wanted.clone(),
            None => Settings { look: self.session.look, ..self.settings.clone() },
        }
    }

    /// A student's functions count on rows and columns, and a grid of floors has no shape to choose.
    pub fn can_change_shape(&self) -> bool {
        let act = &self.session.act;
        act.artist.is_none() && act.verdict.is_none() && ShapeName::of(&self.settings.recipe.grid).is_some()
    }

    pub fn apply(&mut self, action: Action) {
        if action == Action::NewSeed {
            self.adopt(Ok(self.settings().with_drawn_seed(rand::random())));
        } else {
            self.session.apply(action);
        }
    }

    pub fn change(&mut self, key: Key, value: &str) {
        self.adopt(self.settings().changed(&[(key, value.to_string())]));
    }

    pub fn accepts(&self, key: Key, value: &str) -> bool {
        let changed = self.settings().changed(&[(key, value.to_string())]);
        changed.is_ok_and(|settings| limits::check_animated(&settings.recipe.grid).is_ok())
    }

    pub fn change_all(&mut self, changes: &[(Key, String)]) {
        self.adopt(self.settings().changed(changes));
    }

    /// Says whether the link could be opened.
    pub fn open_link(&mut self, link: &str) -> bool {
        let opened = Settings::from_link(link).map(|mut settings| {
            settings.paper.font = self.settings.paper.font.clone();
            settings
        });
        self.adopt(opened);
        self.notice.get_or_insert(Notice::new("The link is open.", Tone::Good)).tone == Tone::Good
    }

    /// A link to one maze has that maze's own seed. A link to a set has the seed that the set begins with.
    pub fn link(&self) -> Result<String> {
        match &self.session.recipe {
            Some(recipe) if self.settings.paper.mazes == 1 => self.settings().pinned_to(recipe).link(),
            _ => self.settings().link(),
        }
    }

    /// The first page. Asking for it starts the work, and the one before stays until that is done.
    pub fn preview(&mut self) -> Option<&Result<Preview>> {
        if std::mem::take(&mut self.is_preview_stale) {
            let settings = self.settings();
            self.previewing = Some(Job::start(move |progress| {
                let mut booklet = Booklet::new(&settings, load_fonts(&settings)?)?;
                booklet.fill(settings.paper.per_page.0, progress)?;
                Ok(Preview {
                    page: booklet.first_page_on_a_desk(),
                    pages: booklet.page_count(),
                    warnings: booklet.warnings(),
                })
            }));
        }
        self.preview.as_ref()
    }

    /// Takes in the results of the jobs that have ended.
    pub fn poll(&mut self) {
        if let Some(preview) = Job::finished(&mut self.previewing) {
            self.preview = Some(preview);
        }
        if let Some((wanted, search)) = self.searching.take_if(|(_, search)| search.is_finished()) {
            let shown = search.wait().and_then(|recipe| self.show(wanted, recipe));
            self.complain(shown);
        }
        if let Some(saved) = Job::finished(&mut self.saving) {
            self.notice = Some(saved.unwrap_or_else(|error| Notice::new(error, Tone::Bad)));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.previewing.is_some() || self.work().is_some()
    }

    /// What the user is waiting for, and how far it has come.
    pub fn work(&self) -> Option<(&'static str, f32)> {
        let saving = self.saving.as_ref().map(|job| ("Saving…", job.progress.fraction()));
        saving.or(self.searching.as_ref().map(|_| ("Looking for a maze of that rating…", 0.0)))
    }

    pub fn cancel(&mut self) {
        self.searching = None;
        self.saving.iter().for_each(|job| job.progress.cancel());
    }

    pub fn complain(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.notice = Some(Notice::new(error, Tone::Bad));
        }
    }

    /// Settings that cannot be shown are refused, and the ones before stay.
    fn adopt(&mut self, settings: Result<Settings>) {
        self.notice = None;
        let adopted = settings.and_then(|settings| {
            limits::check_animated(&settings.recipe.grid)?;
            let shape = |settings: &Settings| ShapeName::of(&settings.recipe.grid);
            if !self.can_change_shape() && shape(&settings) != shape(&self.settings) {
                return Err(Error::input(
                    "This program keeps to its own shape of maze: open that one with cargo run.",
                ));
            }
            self.searching = None;
            let is_same_maze =
                (&settings.recipe, settings.rating) == (&self.settings.recipe, self.settings.rating);
            if is_same_maze || !self.session.can_change_maze() {
                self.keep(Settings { recipe: self.settings.recipe.clone(), ..settings });
            } else if settings.rating.is_none() {
                self.show(settings.clone(), settings.recipe)?;
            } else {
                let mut batch = settings.batch();
                self.searching =
                    Some((settings, Job::start(move |progress| Ok(batch.find(progress)?.recipe))));
            }
            Ok(())
        });
        self.complain(adopted);
    }

    fn show(&mut self, settings: Settings, recipe: Recipe) -> Result<()> {
        self.session.set_recipe(recipe)?;
        self.report = self.session.maze().and_then(Maze::report);
        self.is_reproducible = self.session.found().is_some();
        self.keep(settings);
        Ok(())
    }

    fn keep(&mut self, settings: Settings) {
        (self.session.look, self.settings) = (settings.look, settings);
        (self.is_preview_stale, self.previewing) = (true, None);
    }
}
