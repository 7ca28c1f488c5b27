use crate::PACK;
use crate::program::{command, rensa, rensa_in};
use std::io::Write;

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    let cases = [
        ("solve missing.ron", "missing.ron"),
        ("slove a.ron", "'solve'"),
        ("solve vexed", "vexed"),
        ("solve - --level 3", "it has 2 levels, so there is no level 3"),
        ("solve - --level 0", "--level"),
        ("solve - --threads 0", "--threads"),
        ("solve - --time-limit nan", "seconds"),
        ("solve - --time-limit 1e99", "seconds"),
        ("solve - --memory 0", "--memory"),
        ("solve https://example.org/abc", "fetches nothing"),
        ("convert - --to doc", "vexed-ini"),
        ("render - -o a.png --scale 0", "--scale"),
        ("generate", "--rules"),
        ("generate --rules mayan --size 40x2", "32 × 32"),
    ];
    for (arguments, cause) in cases {
        let message = rensa(arguments, PACK).refused();
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for name in ["solve", "trace", "check", "convert", "hints", "assess"] {
        let mut child = command(&std::env::temp_dir(), &[name, "-"]).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(PACK.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), ""),
            "{name}"
        );
    }
}

#[test]
fn completions_and_manual_pages_cover_the_commands() {
    assert!(rensa("completions bash", "").fine().contains("--time-limit"));
    let folder = tempfile::tempdir().unwrap();
    rensa_in(folder.path(), "manual man1", "").fine();
    let page = |name| std::fs::read_to_string(folder.path().join("man1").join(name)).unwrap();
    assert!(page("rensa.1").contains("generate") && page("rensa-solve.1").contains("shortest"));
}

#[cfg(not(feature = "gui"))]
#[test]
fn a_build_with_no_window_says_how_to_get_one() {
    assert!(rensa("", "").refused().contains("--no-default-features"));
}
