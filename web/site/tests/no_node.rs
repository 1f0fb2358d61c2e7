use std::process::Command;

#[test]
fn with_no_node_it_says_so_in_one_sentence() {
    let output = Command::new(env!("CARGO_BIN_EXE_site")).env("PATH", "").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.contains("Node.js 20 or newer") && said.lines().count() == 1, "{said}");
}
