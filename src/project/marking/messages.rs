//! The messages to and from the program in web/marker. Each is a line of JSON. That program compiles this file too.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub source: String,
    /// For a teacher's own exercise, this is the JSON that the program needs: the name and the results.
    pub own_exercise: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The marker sends this first, before it gets any file.
    Ready,
    /// The report is JSON from the program's judge. It is empty if the program sent none.
    Ended {
        report: String,
        printed: String,
    },
    MainNeverEnded,
    FunctionNeverEnded,
    Crashed,
    DoesNotCompile {
        summary: String,
        advice: Option<String>,
    },
    /// The file may be right, but it uses something that the sandbox does not have.
    NeedsTrust {
        what: String,
    },
    NotChecked {
        cause: String,
    },
}
