//! Compiles and runs the files of `lessons mark`. src/project/marking/sandbox.rs starts this program.
//!
//! Each line of its input is a [`Request`]. It answers each with a [`Reply`] on a line of its own.

mod host;
#[path = "../../../src/project/marking/messages.rs"]
mod messages;
mod running;

use std::io;
use std::process::ExitCode;

use messages::{Reply, Request};
use sandbox::{CompileError, Purpose, Sandbox};
use toolchain::Result;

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
    println!("{}", serde_json::to_string(&Reply::Ready)?);
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        println!("{}", serde_json::to_string(&mark(&sandbox, request).await)?);
    }
    Ok(())
}

async fn mark(sandbox: &Sandbox, request: Request) -> Reply {
    let own_exercise = request.own_exercise.unwrap_or_default();
    match sandbox.compile("exercise.rs", &request.source).await {
        Ok(program) => running::run(&program.wasm, &own_exercise).unwrap_or_else(|error| Reply::NotChecked {
            cause: format!("The program could not be started: {error}."),
        }),
        Err(CompileError::Errors(errors)) => {
            Reply::DoesNotCompile { summary: errors[0].summary(), advice: errors[0].advice.clone() }
        }
        Err(CompileError::Forbidden(forbidden)) => Reply::NeedsTrust { what: forbidden.what },
        Err(CompileError::NotChecked(problem)) => Reply::NotChecked { cause: problem.to_string() },
    }
}
