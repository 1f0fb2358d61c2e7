//! Makes timelines of a student's own builder and solver, alone or beside the library's algorithms.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::animation::Animation;
use super::mazes::Mazes;
use super::timeline::Timeline;
use super::verdict::Verdict;
use crate::base::error::Result;
use crate::maze::solvers::CostedSearch;
use crate::maze::watch::RunLog;
use crate::maze::{Cell, Maze, Recipe};
use crate::settings::Settings;

/// What a student's algorithm did on one maze.
#[derive(Serialize, Deserialize)]
pub struct OwnRun<Steps> {
    pub steps: Steps,
    pub log: RunLog,
    /// Why the algorithm has no result, if it has none.
    pub verdict: Option<Verdict>,
}

pub type Carves = Vec<(Cell, Cell)>;

/// Runs a student's builder for a recipe, with cells of the given size.
type BuilderRunner = dyn Fn(&Recipe, f64) -> Result<OwnRun<Carves>> + Send + Sync;
/// Runs a student's solver on a maze. The second argument says whether the solver may print.
type SolverRunner = dyn Fn(&Maze, bool) -> Result<OwnRun<CostedSearch>> + Send + Sync;

#[derive(Clone)]
pub struct OwnBuilder {
    pub name: String,
    pub run: Arc<BuilderRunner>,
}

#[derive(Clone)]
pub struct OwnSolver {
    pub name: String,
    pub run: Arc<SolverRunner>,
}

/// These take the places of the builder and the solver that the settings name.
#[derive(Clone, Default)]
pub struct OwnAlgorithms {
    pub builder: Option<OwnBuilder>,
    pub solver: Option<OwnSolver>,
}

impl OwnAlgorithms {
    pub fn is_empty(&self) -> bool {
        self.builder.is_none() && self.solver.is_none()
    }

    /// Does what [`Mazes::from_recipe`] does, with the student's algorithms first.
    pub fn animation(
        &self,
        recipe: &Recipe,
        settings: &Settings,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Animation> {
        // A maze that the user has edited or opened needs no builder.
        let builder = if recipe.own_maze.is_some() { None } else { self.builder.as_ref() };
        let extra_passages = if recipe.own_maze.is_some() { 0 } else { extra_passages };
        let mut verdict = None;
        let mut first = match builder {
            Some(builder) => {
                let run = (builder.run)(recipe, cell_size)?;
                verdict = run.verdict.clone();
                Timeline::own_building(&builder.name, recipe, run, cell_size, extra_passages)?
            }
            None => Timeline::building(recipe, settings.solver, cell_size, extra_passages)?,
        };
        if verdict.is_some() {
            return Ok(with_verdict(Animation::from_timelines(vec![first.finish()]), verdict));
        }

        let maze = first.now.maze.clone();
        if !settings.racers.is_empty() {
            first = Timeline::before_search(&maze, settings.solver);
        }
        let mut timelines = vec![first];
        for &other in &settings.compared {
            let recipe = recipe.clone().with_builder(other);
            timelines.push(Timeline::building(&recipe, settings.solver, cell_size, extra_passages)?);
        }
        for (index, timeline) in timelines.iter_mut().enumerate() {
            match &self.solver {
                Some(solver) => {
                    let run = (solver.run)(&timeline.now.maze, index == 0)?;
                    verdict = verdict.or(run.verdict.clone());
                    timeline.solve_with_own(&solver.name, run);
                }
                None => timeline.solve(settings.solver),
            }
        }
        let mut timelines: Vec<Timeline> = timelines.into_iter().map(Timeline::finish).collect();
        timelines.extend(settings.racers.iter().map(|&racer| Timeline::from_solver(racer, &maze)));

        // A link cannot hold a student's code, so it would open other mazes or another race.
        let is_as_built = builder.is_none() && extra_passages == 0 && timelines.len() == 1;
        Ok(with_verdict(Animation::from_mazes(Mazes { timelines, focus: 0, is_as_built }), verdict))
    }
}

fn with_verdict(animation: Animation, verdict: Option<Verdict>) -> Animation {
    Animation { opens_at_end: verdict.is_some(), verdict, ..animation }
}
