//! Lessons 2 and 3: another seed, another size.

use super::{Check, verdict};
use crate::course::Exam;
use crate::maze::{Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};

/// The task is to change the program, so what the flags say makes no difference to the verdict.
fn of_choices(cell_size: f64, finding: Check, praise: &str) -> Exam {
    let verdict = verdict(finding.map(|()| None), praise);
    Exam::without_trials(move |recipe| {
        Ok(Animation {
            verdict: Some(verdict.clone()),
            ..Animation::of_mazes(vec![Timeline::built(recipe, Default::default(), cell_size, 0)?])
        })
    })
}

fn expect(what: &str, found: impl ToString, wanted: impl ToString) -> Check {
    let (found, wanted) = (found.to_string(), wanted.to_string());
    if found == wanted {
        Ok(())
    } else {
        Err(Verdict::fail(format!("The {what} is {found}. Make it {wanted}.")))
    }
}

fn size(chosen: &Recipe) -> [usize; 2] {
    ["cols", "rows"].map(|size| chosen.grid.size(size).unwrap_or(0))
}

pub fn seed(chosen: &Recipe, cell_size: f64) -> Exam {
    let lead = match size(chosen) {
        [7, _] => "The 7 has gone to the number of columns instead.",
        [_, 7] => "The 7 has gone to the number of rows instead.",
        _ if cell_size == 7.0 => "The 7 has gone to the size of a cell instead.",
        _ if chosen.seed == Seed::number(42) => "If you have, look at what main hands to .seed(…).",
        _ => "",
    };
    let finding = expect("seed", &chosen.seed, Seed::number(7)).map_err(|fault| fault.followed_by(lead));
    let remark = match size(chosen) {
        [12, 10] => String::new(),
        [cols, rows] => {
            format!(" But it has {cols} columns and {rows} rows, and the page's maze has 12 and 10.")
        }
    };
    of_choices(
        cell_size,
        finding,
        &format!("Seed 7: another maze, and the same one each time you run it.{remark}"),
    )
}

pub fn larger(chosen: &Recipe, cell_size: f64) -> Exam {
    let finding = match size(chosen) {
        [16, 20] => Err(Verdict::fail(
            "The number of columns is 16, and of rows 20: the two have changed places. Columns go across, \
             and Lab::new takes them first.",
        )),
        [cols, rows] => expect("number of columns", cols, 20)
            .and(expect("number of rows", rows, 16))
            .and(expect("size of a cell", cell_size, 18))
            .map_err(|fault| fault.followed_by("Look at its constant, and at what main hands to the lab.")),
    };
    of_choices(cell_size, finding, "20×16 cells of 18 units: 360 by 288, which fits the canvas.")
}
