//! The other side of src/project/sandbox.rs: compiles and runs the files of `lessons mark`.
//!
//! Each line of its input is a source, as a JSON string. It answers each with an [`Answer`] on a line of its own.

mod host;
mod running;

use std::io;
use std::process::ExitCode;

use sandbox::{Failure, Purpose, Sandbox};
use serde::Serialize;
use toolchain::Result;

#[derive(Serialize)]
#[serde(tag = "kind")]
enum Answer {
    /// It comes first, and unasked.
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
    /// The file may well be right, but it uses something that the sandbox does not have.
    NeedsTrust {
        what: String,
    },
    NotChecked {
        cause: String,
    },
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match serve().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve() -> Result<()> {
    let sandbox = Sandbox::new(Purpose::Marker).await?;
    println!("{}", serde_json::to_string(&Answer::Ready)?);
    for line in io::stdin().lines() {
        let source: String = serde_json::from_str(&line?)?;
        println!("{}", serde_json::to_string(&mark(&sandbox, &source).await)?);
    }
    Ok(())
}

async fn mark(sandbox: &Sandbox, source: &str) -> Answer {
    match sandbox.compile("exercise.rs", source).await {
        Ok(program) => running::run(&program.wasm).unwrap_or_else(|error| Answer::NotChecked {
            cause: format!("The program could not be started: {error}."),
        }),
        Err(Failure::Errors(errors)) => {
            Answer::DoesNotCompile { summary: errors[0].summary(), advice: errors[0].advice.clone() }
        }
        Err(Failure::Forbidden(forbidden)) => Answer::NeedsTrust { what: forbidden.what },
        Err(Failure::NotChecked(trouble)) => Answer::NotChecked { cause: trouble.to_string() },
    }
}
