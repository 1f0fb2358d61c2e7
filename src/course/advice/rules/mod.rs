//! The table of advice, with a file for each topic.
//!
//! The advice is shown for any program, on the desktop and in the classroom. So it must not assume a lesson.
//! Its text may have these blanks:
//!
//! | Blank | Becomes |
//! | --- | --- |
//! | `$name` | the first name in rustc's message |
//! | `$type` | the first name in the note that the rule's first `Helps` or `Lacks` matches |
//! | `$suggestion` | the code that this note suggests |

mod collections;
mod derives;
mod names;
mod options;
mod ownership;
mod python;
mod syntax;
mod turtle;
mod types;

use super::Pattern;

/// The patterns that an error must match, and what to tell the student.
type Rule = (&'static [Pattern], &'static str);

/// The first rule that matches wins, so a specific rule must come before a general one.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    let topics = [
        turtle::RULES,
        python::RULES,
        syntax::RULES,
        derives::RULES,
        options::RULES,
        collections::RULES,
        ownership::RULES,
        types::RULES,
        names::RULES,
    ];
    topics.into_iter().flatten()
}
