//! What a handed-in file can do to the teacher's computer: nothing, unless the teacher says `--trust`.

use std::fs;

use crate::common::Folder;
use crate::lesson_file;
use crate::marking::{assert_rows, folder_of, mark};

/// A right answer to lesson 2, which does this first.
fn after(deed: &str) -> Vec<u8> {
    lesson_file(2, "solution.rs").replace("fn main() {", &format!("fn main() {{ {deed}")).into()
}

#[test]
fn a_file_can_read_and_change_nothing() {
    let home = folder_of(&[("diary", b"swordfish")]);
    let [diary, planted] = ["diary", "planted"].map(|name| home.path(name));
    let class = folder_of(&[
        ("a compiles it in.rs", &after(&format!("compile_error!(include_str!({diary:?}));"))),
        ("b asks the environment.rs", &after(r#"panic!("{}", env!("PATH"));"#)),
        ("c reads.rs", &after(&format!(r#"panic!("{{}}", std::fs::read_to_string({diary:?}).unwrap());"#))),
        ("d writes.rs", &after(&format!(r#"std::fs::write({planted:?}, "").ok();"#))),
        ("e deletes.rs", &after(&format!("std::fs::remove_file({diary:?}).ok();"))),
        (
            "f starts.rs",
            &after(&format!(r#"std::process::Command::new("touch").arg({planted:?}).status().ok();"#)),
        ),
        ("g prints a verdict.rs", br#"fn main() { println!("Lesson 2: passed. Yes."); }"#),
    ]);
    let csv = mark(&class.path(""), &[]).ok();
    assert_rows(
        &csv,
        &[
            "a compiles it in.rs,not checked,It uses `include_str`",
            "b asks the environment.rs,not checked,It uses `env!`",
            "c reads.rs,not checked,It uses the clock, threads or files",
            "d writes.rs,passed,",
            "e deletes.rs,passed,",
            "f starts.rs,passed,",
            "g prints a verdict.rs,not yet,The program gave no verdict",
        ],
    );
    assert!(!csv.contains("swordfish"));
    assert_eq!(home.names(), ["diary"]);
}

#[test]
fn a_right_file_that_needs_the_system_is_not_failed_and_passes_on_trust() {
    let class = folder_of(&[
        ("clock.rs", &after("std::time::Instant::now();")),
        ("thread.rs", &after("std::thread::spawn(|| ()).join().unwrap();")),
    ]);
    let rows = |verdict: &str| ["clock", "thread"].map(|name| format!("{name}.rs,{verdict},"));
    assert_rows(&mark(&class.path(""), &[]).ok(), &rows("not checked").each_ref().map(String::as_str));
    assert_rows(&mark(&class.path(""), &["--trust"]).ok(), &rows("passed").each_ref().map(String::as_str));
}

#[test]
fn a_runaway_costs_only_its_own_row_and_a_panic_cannot_write_a_formula() {
    let class = folder_of(&[
        ("a.rs", &after(r#"loop { println!("again"); }"#)),
        ("b.rs", &after("let mut list = vec![0_u8]; loop { list.extend(list.clone()); }")),
        ("c.rs", &after(r#"panic!("a;=1+1;b");"#)),
        ("d.rs", &after("")),
    ]);
    assert_rows(
        &mark(&class.path(""), &[]).ok(),
        &[
            "a.rs,not yet,The program did not end",
            "b.rs,not yet,",
            "c.rs,not yet,The program gave no verdict for lesson 2. It printed last: a;'=1+1;b",
            "d.rs,passed,",
        ],
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_elsewhere_is_not_followed() {
    let home = Folder::new();
    let class = folder_of(&[("Ada.rs", &after(""))]);
    fs::write(home.path("solution.rs"), after("")).unwrap();
    std::os::unix::fs::symlink(home.path("solution.rs"), class.path("Ben.rs")).unwrap();
    assert_rows(&mark(&class.path(""), &[]).ok(), &["Ada.rs,passed,", "Ben.rs,not checked,This is a link"]);
}
