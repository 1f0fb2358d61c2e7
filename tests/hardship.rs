//! The program at its limits, short of memory, out of disk, and interrupted. These need Linux.

mod common;

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use common::{Folder, PROGRAM, Ran, run};

fn with_memory(folder: &Folder, megabytes: usize, arguments: &str) -> Ran {
    folder.run("prlimit", &format!("--data={} {PROGRAM} {arguments} --seed 1", megabytes << 20))
}

#[test]
fn each_limit_can_be_reached() {
    let cases = [
        (600, "stats --cols 5000 --rows 5000"),
        (600, "stats --cols 5000 --rows 5000 --builder kruskal"),
        (600, "stats --cols 5000 --rows 5000 --builder hunt-and-kill"),
        (600, "stats --cols 5000 --rows 5000 --builder eller"),
        (600, "stats --cols 5000 --rows 5000 --builder division"),
        (600, "save a.gif --cols 500 --rows 500 --width 300 --speed 1000000 --builder wilson"),
        (2000, "stats --cols 25000000 --rows 1 --doors corners"),
        (100, "stats --cols 2 --rows 2 --mazes 1000000"),
        (300, "save a.pdf --level kids --mazes 1000 --answers"),
        (500, "save a.png --width 16384"),
        (600, "save a.gif --cols 500 --rows 500 --width 300 --speed 1000000"),
    ];
    for (megabytes, arguments) in cases {
        with_memory(&Folder::new(), megabytes, arguments).ok();
    }
}

#[test]
fn past_a_limit_no_memory_is_taken() {
    let cases = [
        "stats --cols 25000001 --rows 1",
        "stats --rings 1000000000",
        "stats --cols 25000000 --rows 1 --doors corners --builder wilson",
        "save a.gif --cols 5000 --rows 5000",
        "save a.pdf --cols 5000 --rows 5000",
        "save a.png --cols 2 --rows 10000000 --width 16384",
        "save a.png --width 16385",
        "save a.pdf --mazes 1000000",
        "--cols 5000 --rows 5000",
    ];
    for arguments in cases {
        let ran = with_memory(&Folder::new(), 30, arguments);
        assert!(ran.status == Some(2) && ran.err.contains("limit"), "{arguments}: {ran:?}");
    }
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    for ending in ["pdf", "png", "svg", "gif", "json", "txt"] {
        let (folder, name) = (Folder::new(), format!("a.{ending}"));
        fs::write(folder.path(&name), "old").unwrap();
        // A cap on a file's size fails a write just as a full disk does, and needs no right to mount one.
        let script = format!("trap '' XFSZ; ulimit -f 1; exec '{PROGRAM}' save {name} --width 300");
        let ran = run(folder.command("sh", "-c").arg(script));
        assert!(ran.status == Some(1) && ran.err.starts_with("Could not save"), "{ran:?}");
        assert_eq!((folder.read(&name), folder.names()), (b"old".to_vec(), vec![name]));
    }
}

#[test]
fn a_full_output_is_a_failure() {
    let ran = run(Folder::new().command(PROGRAM, "trace").stdout(fs::File::create("/dev/full").unwrap()));
    assert!(ran.status == Some(1) && ran.err.contains("No space left"), "{ran:?}");
}

#[test]
fn a_read_only_folder_is_named() {
    const NOBODY: u32 = 65534;
    let folder = Folder::new();
    fs::copy(PROGRAM, folder.path("program")).unwrap();
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o555)).unwrap();
    let mut command = folder.command(folder.path("program"), "save a.pdf");
    // Nothing is read-only to root.
    if fs::metadata(folder.path("")).unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let ran = run(&mut command);
    fs::set_permissions(folder.path(""), Permissions::from_mode(0o755)).unwrap();
    assert!(ran.status == Some(1) && ran.err.contains("read-only"), "{ran:?}");
}

#[test]
fn an_interrupt_during_a_save_leaves_nothing_behind() {
    let folder = Folder::new();
    fs::write(folder.path("a.gif"), "old").unwrap();
    let mut saving =
        folder.command(PROGRAM, "save a.gif --width 3000 --speed 1").stderr(Stdio::piped()).spawn().unwrap();
    while folder.names().len() < 2 {
        assert!(saving.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    folder.run("sh", &format!("-c kill~-INT~{}", saving.id())).ok();
    assert!(
        String::from_utf8_lossy(&saving.wait_with_output().unwrap().stderr).contains("Nothing was saved")
    );
    assert_eq!((folder.read("a.gif"), folder.names().len()), (b"old".to_vec(), 1));
}

#[test]
fn saving_over_a_link_keeps_the_link_and_the_permissions() {
    let folder = Folder::new();
    fs::write(folder.path("real.txt"), "old").unwrap();
    fs::set_permissions(folder.path("real.txt"), Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", folder.path("link.txt")).unwrap();
    folder.maze("save link.txt").ok();
    assert!(folder.path("link.txt").is_symlink() && folder.read("real.txt").starts_with(b"+---"));
    assert_eq!(fs::metadata(folder.path("real.txt")).unwrap().mode() & 0o777, 0o640);
}
