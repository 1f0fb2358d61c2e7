use std::process::Command;

#[test]
fn with_no_node_it_says_so_in_one_sentence() {
    let with_no_path = "target.'cfg(unix)'.runner = ['env', 'PATH=']";
    let output = Command::new(env!("CARGO"))
        .args(["--config", with_no_path, "site"])
        .current_dir(toolchain::in_project(""))
        .output()
        .unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success());
    assert!(said.contains("Node.js 20.19 or newer") && said.lines().count() == 1, "{said}");
}
