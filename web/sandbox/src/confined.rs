//! Runs a process with a bare environment, within limits of time and memory. Its children end with it.

use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use process_wrap::tokio::{ChildWrapper, CommandWrap, KillOnDrop};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use tokio::io::AsyncReadExt;
use tokio::process::Command;
use tokio::time::sleep;

use crate::limits;

const POLL_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: usize,
}

#[derive(Debug, PartialEq)]
pub enum Ending {
    Ended { is_success: bool, output: String },
    TooSlow,
    TooLarge,
}

/// Kills the process and its children when it is dropped, which happens if the caller stops waiting.
struct KillGuard(Option<Box<dyn ChildWrapper>>);

impl Drop for KillGuard {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            child.start_kill().ok();
        }
    }
}

/// `libraries` is the folder with the shared libraries of the program and its children.
pub async fn run(
    program: &Path,
    libraries: &Path,
    arguments: &[String],
    folder: &Path,
    allowed: Limits,
) -> io::Result<Ending> {
    let mut command = through_a_shell(program, libraries, allowed);
    command.args(arguments).current_dir(folder).env_clear();
    command.env("TMPDIR", folder).env("TMP", folder);
    // No program starts on Windows without this variable.
    if let Some(root) = std::env::var_os("SystemRoot") {
        command.env("SystemRoot", root);
    }
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::tokio::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::tokio::JobObject);
    let mut guard = KillGuard(None);
    let child = guard.0.insert(command.wrap(KillOnDrop).spawn()?);
    let id = child.id().expect("the process has only just started");
    let mut stderr = child.stderr().take().expect("it is piped");
    let to_the_end = async {
        let mut output = Vec::new();
        (&mut stderr).take(limits::COMPILER_OUTPUT_BYTES as u64).read_to_end(&mut output).await?;
        tokio::io::copy(&mut stderr, &mut tokio::io::sink()).await?;
        let is_success = child.wait().await?.success();
        io::Result::Ok(Ending::Ended { is_success, output: String::from_utf8_lossy(&output).into() })
    };
    let ending = tokio::select! {
        ended = to_the_end => ended?,
        () = sleep(allowed.time) => return Ok(Ending::TooSlow),
        () = wait_until_too_large(Pid::from_u32(id), allowed.memory) => return Ok(Ending::TooLarge),
    };
    // The process has ended, and another may get its id, so the guard must not kill it.
    guard.0 = None;
    Ok(ending)
}

/// The shell's limits hold even if we are killed. On Windows the job ends with us, so no shell is needed.
fn through_a_shell(program: &Path, libraries: &Path, allowed: Limits) -> Command {
    if cfg!(windows) {
        return Command::new(program);
    }
    let seconds = 3 * allowed.time.as_secs();
    let blocks = 4 * limits::PROGRAM_BYTES / 512;
    // The linker finds LLVM through the variables that rustup would set. macOS removes DYLD_ variables when it
    // starts a shell, so the shell itself must set them.
    let script = format!(
        "ulimit -c 0; ulimit -t {seconds}; ulimit -f {blocks}
         export DYLD_FALLBACK_LIBRARY_PATH=\"$0:/usr/lib\" LD_LIBRARY_PATH=\"$0\"
         exec \"$@\""
    );
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(script).arg(libraries).arg(program);
    shell
}

/// Returns when the process and its children together use more than this many bytes.
async fn wait_until_too_large(id: Pid, memory: usize) {
    let mut system = System::new().expect("Linux, macOS and Windows all list their processes");
    loop {
        sleep(POLL_INTERVAL).await;
        let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
        let is_ours = |process: &&Process| process.pid() == id || process.parent() == Some(id);
        if system.processes().values().filter(is_ours).map(Process::memory).sum::<u64>() > memory as u64 {
            return;
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    async fn script(text: &str, folder: &Path, seconds: u64) -> Ending {
        let allowed = Limits { time: Duration::from_secs(seconds), memory: 50 << 20 };
        run(Path::new("/bin/sh"), Path::new("/my rust/lib"), &["-c".into(), text.into()], folder, allowed)
            .await
            .unwrap()
    }

    #[tokio::test]
    async fn the_environment_has_only_the_libraries_and_the_temporary_folder() {
        let folder = tempfile::tempdir().unwrap();
        let Ending::Ended { output, .. } = script("/usr/bin/env >&2", folder.path(), 20).await else {
            panic!("it hung")
        };
        let mut names: Vec<&str> = output.lines().filter_map(|line| line.split('=').next()).collect();
        names.retain(|name| !["PWD", "SHLVL", "_"].contains(name));
        names.sort();
        assert_eq!(names, ["DYLD_FALLBACK_LIBRARY_PATH", "LD_LIBRARY_PATH", "TMP", "TMPDIR"]);
        assert!(output.contains("DYLD_FALLBACK_LIBRARY_PATH=/my rust/lib:"), "{output}");
    }

    #[tokio::test]
    async fn past_a_limit_the_children_end_too() {
        // `tail` keeps a line that never ends.
        for (child, seconds, ending) in
            [("sleep 60", 1, Ending::TooSlow), ("tail /dev/zero", 20, Ending::TooLarge)]
        {
            let folder = tempfile::tempdir().unwrap();
            assert_eq!(
                script(&format!("{child} & echo $! > child; wait"), folder.path(), seconds).await,
                ending
            );
            let id = std::fs::read_to_string(folder.path().join("child")).unwrap();
            let lives =
                || std::fs::read(format!("/proc/{}/cmdline", id.trim())).is_ok_and(|line| !line.is_empty());
            let ended = async {
                while lives() {
                    sleep(POLL_INTERVAL).await;
                }
            };
            tokio::time::timeout(Duration::from_secs(10), ended).await.expect(child);
        }
    }
}
