use crate::base::error::Result;
pub fn command() -> clap::Command {
    clap::Command::new("lessons")
}
pub fn run(_: &clap::ArgMatches) -> Result<std::process::ExitCode> {
    todo!()
}
