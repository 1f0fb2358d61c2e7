//! Keeps `results.json` up to date with the solutions.

use std::fs;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::folder::{Origin, RESULTS, SOLUTIONS, checksum};
use super::{OwnExercise, template};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, list};
use crate::course::judges::own::{Kind, Results};
use crate::platform::terminal::say;
use crate::project::folder::file_error;

const FORMAT: u64 = 1;
/// Each student's browser has to fetch the results.
const MAX_BYTES: usize = 2_000_000;

#[derive(Serialize, Deserialize)]
struct ResultsFile {
    #[serde(flatten)]
    origin: Origin,
    #[serde(flatten)]
    results: Results,
}

impl OwnExercise<'_> {
    /// The results of the solution as it is now. If it has changed, this runs it first.
    pub fn results(&self) -> Result<Results> {
        self.folder.check_name().map_err(Error::input)?;
        if self.folder.origin().is_some_and(|origin| origin.format > FORMAT) {
            let name = &self.folder.name;
            return Err(Error::input(format!(
                "The exercise {name} was made by a newer turtle-maze. Update this one."
            )));
        }
        match self.read_results() {
            Some(stored) if self.folder.has_current_results() => Ok(stored.results),
            stored => {
                let file = self.run_solutions(stored)?;
                self.write_results(&file)?;
                Ok(file.results)
            }
        }
    }

    fn read_results(&self) -> Option<ResultsFile> {
        let file: ResultsFile =
            serde_json::from_slice(&fs::read(self.folder.path.join(RESULTS)).ok()?).ok()?;
        if file.results.are_complete() { Some(file) } else { None }
    }

    /// All the solutions that the teacher has written must agree.
    fn run_solutions(&self, stored: Option<ResultsFile>) -> Result<ResultsFile> {
        let checksums = self.folder.checksums();
        // A solution that has not changed need not run again.
        let known_results = |file: &str| {
            let ResultsFile { origin, results } = stored.as_ref()?;
            let is_unchanged = origin.checksums.get(file) == checksums.get(file);
            if is_unchanged && origin.solutions.iter().any(|used| used == file) {
                Some(results.clone())
            } else {
                None
            }
        };
        let results_of = |file: &'static str| known_results(file).map_or_else(|| self.run_solution(file), Ok);

        // `lessons new` makes a solution in each language, and a teacher may know only one of the two.
        let mut files: Vec<&str> =
            SOLUTIONS.into_iter().filter(|&file| checksums.contains_key(file)).collect();
        files.sort_by_key(|file| self.is_sample(file));
        let Some((&first, others)) = files.split_first() else {
            return Err(Error::input(format!(
                "lessons/own/{} has no solution.rs, no solution.py and no usable {RESULTS}, so nothing can be checked.",
                self.folder.name
            )));
        };
        let results = results_of(first)?;
        let mut solutions = vec![first.to_string()];
        for &other in others {
            if self.is_sample(other) {
                if known_results(other).is_some_and(|known| known.difference_from(&results).is_none()) {
                    solutions.push(other.into());
                }
            } else if let Some(difference) = results.difference_from(&results_of(other)?) {
                return Err(Error::input(format!(
                    "In lessons/own/{}, {first} and {other} do not agree. {difference} Fix one of them, or delete it.",
                    self.folder.name
                )));
            } else {
                solutions.push(other.into());
            }
        }
        Ok(ResultsFile { origin: Origin { format: FORMAT, checksums, solutions }, results })
    }

    /// A sentence that says which solution the results are from.
    pub fn describe_origin(&self) -> String {
        let solutions = self.folder.origin().unwrap_or_default().solutions;
        let sentence = format!("These are the results of {}.", list(&solutions, "and"));
        if SOLUTIONS.iter().any(|file| solutions.contains(&file.to_string()) && !self.is_sample(file)) {
            return sentence;
        }
        format!("{sentence} That is still the sample: you have not changed it.")
    }

    /// Whether this is a sample solution that does not fit the teacher's task.
    pub fn is_unused_solution(&self, path: &Path) -> bool {
        let solutions = self.folder.origin().unwrap_or_default().solutions;
        SOLUTIONS
            .iter()
            .any(|file| path == self.folder.path.join(file) && !solutions.contains(&file.to_string()))
    }

    /// Whether a solution is still as `lessons new` has made it.
    fn is_sample(&self, file: &str) -> bool {
        let own = checksum(&self.folder.path.join(file));
        own.is_some() && Kind::all().any(|kind| checksum(&template(self.project, kind).join(file)) == own)
    }

    fn run_solution(&self, file: &'static str) -> Result<Results> {
        let shown_path = self.exercise().lesson.file(file).display().to_string();
        say(&format!("Running {shown_path} on the test mazes…"));
        let unusable = |why: &str| Error::input(format!("The solution {shown_path} cannot be used. {why}"));
        let [first, second] = self.run_twice(file).map_err(|error| unusable(&error.to_string()))?;
        if let Some(difference) = first.difference_from(&second) {
            return Err(unusable(&format!(
                "It gave different results on two runs. {difference} Does it use random numbers, the time, or the \
                 order of a HashMap or a set?"
            )));
        }
        if first.draws_nothing() {
            return Err(unusable("It draws nothing, so an empty program would pass."));
        }
        Ok(first)
    }

    fn write_results(&self, file: &ResultsFile) -> Result<()> {
        let json = serde_json::to_string(file).expect("results are plain data");
        if json.len() > MAX_BYTES {
            let name = &self.folder.name;
            return Err(Error::input(format!(
                "The results of {name} are larger than the limit of 2 MB. Ask for less."
            )));
        }
        // With a line for each maze, a person can read the file.
        let text = json.replace("{\"maze\":", "\n{\"maze\":") + "\n";
        let path = self.folder.path.join(RESULTS);
        fs::write(&path, text).map_err(file_error(&path))
    }
}
