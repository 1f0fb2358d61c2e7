//! The program at its limits, short of memory, out of disk, and interrupted. These need Linux.

mod common;

use std::fs::{self, Permissions};
use std::io::{self, BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, Stdio};

use common::{Folder, PROGRAM, Ran, Running, run};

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
        (100, "save a.png --cols 1500 --rows 1500 --view both --solution"),
        (100, "save a.png --cols 1000 --rows 1000 --floors 2"),
        (200, "save a.pdf --cols 300 --rows 300 --compare-with prim --view network"),
        (100, "save a.svg --rings 500 --view distance"),
        (300, "save a.txt --cols 1 --rows 3000000 --solution"),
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
        let folder = Folder::new();
        let name = format!("a.{ending}");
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
fn a_networks_svg_is_at_most_five_times_that_of_the_walls() {
    let folder = Folder::new();
    let [walls, network] = ["walls", "network"].map(|view| {
        with_memory(&folder, 100, &format!("save a.svg --cols 1000 --rows 1000 --view {view}")).ok();
        folder.path("a.svg").metadata().unwrap().len()
    });
    assert!(network <= 5 * walls, "{network} and {walls} bytes");
}

/// Waits until the program has said something, which shows that it is at work.
fn at_work(folder: &Folder, program: &str, arguments: &str) -> (Running, String, BufReader<ChildStderr>) {
    let mut command = folder.command_to_interrupt(program, arguments);
    let mut work =
        Running(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut said = BufReader::new(work.0.stderr.take().unwrap());
    let mut first = String::new();
    said.read_line(&mut first).unwrap();
    (work, first, said)
}

#[test]
fn long_work_says_so_and_any_signal_stops_it_with_nothing_left() {
    for (signal, arguments, first_words) in [
        ("INT", "save a.gif --width 15000", "This may take"),
        ("TERM", "stats --cols 5000 --rows 5000 --mazes 1000000 --seed 1", "A maze this large"),
        ("TERM", "stats --level expert --mazes 1000000 --even", "This may take"),
        ("HUP", "save a.png --rings 2973", "Warning: The walls run together"),
        ("TERM", "save a.txt --cols 5000 --rows 5000 --book", "Warning: This file is no book"),
        ("INT", "save a.pdf --cols 100 --rows 100 --mazes 1000", "Warning: The narrowest corridors"),
        ("KILL", "save a.gif --width 15000", "This may take"),
    ] {
        let folder = Folder::new();
        fs::write(folder.path("a.gif"), "old").unwrap();
        let (mut work, first, rest) = at_work(&folder, PROGRAM, arguments);
        assert!(first.starts_with(first_words), "{arguments}: {first}");
        work.signal(signal);
        let rest = io::read_to_string(rest).unwrap();
        let status = work.0.wait().unwrap();
        assert!(
            signal == "KILL" || status.code() == Some(1) && rest.contains("Nothing was saved"),
            "{arguments}: {rest}"
        );
        assert_eq!((folder.read("a.gif"), folder.names().len()), (b"old".to_vec(), 1));
    }
}

#[test]
fn under_nohup_a_save_outlives_its_terminal() {
    let folder = Folder::new();
    let (mut work, ..) = at_work(&folder, "nohup", &format!("{PROGRAM} save a.png --cols 3000 --rows 3000"));
    work.signal("HUP");
    assert!(folder.names().is_empty() && work.0.wait().unwrap().success());
    assert_eq!(folder.names(), ["a.png"]);
}

#[test]
fn a_link_to_no_file_stays_a_link() {
    let folder = Folder::new();
    for (link, behind) in
        [("a.txt", "b.txt"), ("b.txt", "real.txt"), ("lost.txt", "gone/a.txt"), ("ring.txt", "ring.txt")]
    {
        symlink(behind, folder.path(link)).unwrap();
    }
    folder.maze("save a.txt").ok();
    assert!(folder.read("real.txt").starts_with(b"+---"));
    assert!(folder.maze("save lost.txt").err.contains("no folder \"./gone\""));
    assert!(folder.maze("save ring.txt").err.contains("in a circle"));
    assert!(["a.txt", "b.txt", "lost.txt", "ring.txt"].iter().all(|link| folder.path(link).is_symlink()));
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
