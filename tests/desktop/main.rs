//! The real program in a real window, worked with xdotool and read from screenshots:
//!
//! ```text
//! scripts/desktop cargo test --test desktop -- --ignored --test-threads 1
//! ```
#![cfg(all(target_os = "linux", feature = "gui"))]

mod screen;

use rensa::rules::Game;
use rensa::{formats, tr};
use screen::{Program, eventually, keys, run, type_path, window_titled};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use tempfile::TempDir;

fn rows_in(path: &Path) -> Option<String> {
    Some(formats::read_file(path).ok()?.pack.levels.first()?.board.trimmed_rows().join(" "))
}

#[test]
#[ignore = "needs a desktop"]
fn paint_save_quit_open_run_and_scrub() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("my chain.ron");
    let mut rensa = Program::start(home.path(), None, "Rensa");
    keys(&["ctrl+n"]);
    window_titled("Untitled");
    rensa.shows(&["......"]);
    for (digit, from, to) in
        [("1", (0, 0), (3, 0)), ("2", (0, 1), (2, 1)), ("2", (4, 0), (3, 1)), ("3", (5, 0), (5, 1))]
    {
        keys(&[digit]);
        rensa.drag(from, to);
    }
    let painted = "GGGG.B RRRRGB";
    rensa.click(3, (5, 1));
    rensa.shows(&["GGGG.. RRRRGB", "....GB"]);
    keys(&["ctrl+z"]);
    rensa.shows(&[painted, ".....B ....GB"]);
    window_titled("Untitled • edited");

    keys(&["ctrl+shift+s"]);
    type_path(&path);
    window_titled("my chain.ron — Rensa");
    assert_eq!(rows_in(&path).as_deref(), Some(painted));
    assert_eq!(formats::read_file(&path).unwrap().pack.levels[0].game, Game::Puyo);
    rensa.quit();

    let rensa = Program::start(home.path(), None, "my chain.ron — Rensa");
    keys(&["ctrl+w", "ctrl+o"]);
    type_path(&path);
    window_titled("my chain.ron — Rensa");
    rensa.focus();
    keys(&["Home"]);
    rensa.shows(&[painted]);
    keys(&["F5"]);
    rensa.shows(&[painted, ".....B ....GB"]);
    rensa.scrub(0.15, 0.0);
    rensa.shows(&[painted]);
    rensa.scrub(0.02, 1.0);
    rensa.shows(&[painted, ".....B ....GB"]);
}

#[test]
#[ignore = "needs a desktop"]
fn the_boards_of_a_hard_search_stream_in_and_are_scrubbed() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("well.ron");
    let rows = ["R.GPOY", "GRBYGP", "OYGRBO", "BPBGYR", "RBOYGP", "ROYGPB", "PGRBOY"];
    fs::write(&path, format!("Level(rules: Mayan, moves: Exactly(14), board: {rows:?})")).unwrap();
    let rensa = Program::start(home.path(), Some(&path), "well.ron");
    keys(&["F5"]);
    // Cards come in, and the knob follows the latest.
    let (latest, y) = rensa.knob(|x| x > 400);
    rensa.drag_between((250, y), (120, y));
    rensa.knob(|x| x < 180);
    keys(&["shift+End"]);
    rensa.knob(|x| x >= latest);
}

#[test]
#[ignore = "needs a desktop"]
fn three_edited_tabs_survive_a_kill() {
    const ROWS: [&str; 3] = ["RYYY..", ".GGG..", ".BBB.."];
    let home = TempDir::new().unwrap();
    let (path, saved) = (home.path().join("work.ron"), r#"Level(rules: Puyo, board: ["R....."])"#);
    fs::write(&path, saved).unwrap();
    let rensa = Program::start(home.path(), Some(&path), "work.ron");
    for (strokes, rows) in [&["4"][..], &["ctrl+n", "2"], &["ctrl+n", "3"]].into_iter().zip(ROWS) {
        keys(strokes);
        rensa.drag((1, 0), (3, 0));
        rensa.shows_start(rows);
    }
    let folder = home.path().join("state/rensa/recovery");
    eventually("three recovery files", || {
        let files = fs::read_dir(&folder).ok()?.flatten();
        let kept: Vec<_> = files.filter_map(|entry| rows_in(&entry.path())).collect();
        ROWS.iter().all(|rows| kept.iter().any(|it| it == rows)).then_some(())
    });
    drop(rensa);
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);

    let rensa = Program::start(home.path(), None, "Rensa");
    keys(&["Return"]);
    let mut missing = ROWS.to_vec();
    eventually("all three tabs", || {
        let shown = rensa.start_board()?;
        missing.retain(|&rows| rows != shown);
        if shown == ROWS[0] {
            window_titled("work.ron • edited");
        }
        keys(&["ctrl+Tab"]);
        missing.is_empty().then_some(())
    });
}

#[test]
#[ignore = "needs a desktop"]
fn a_change_from_outside_reloads_or_asks() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("shared.ron");
    let write =
        |row: &str| fs::write(&path, format!("Level(rules: Puyo, board: [{row:?}])")).unwrap();
    write("R.....");
    let rensa = Program::start(home.path(), Some(&path), "shared.ron");
    rensa.shows_start("R.....");
    write("GG....");
    rensa.shows_start("GG....");

    rensa.click(1, (5, 0));
    window_titled("shared.ron • edited");
    write("BBB...");
    rensa.asks();
    keys(&["Escape"]);
    rensa.shows_start("GG...R");
    keys(&["ctrl+s"]);
    window_titled("shared.ron — ");
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("GG...R") && saved.contains("BBB..."), "{saved}");
}

#[test]
#[ignore = "needs a desktop"]
fn the_clipboard_carries_rows_both_ways() {
    let home = TempDir::new().unwrap();
    let rensa = Program::start(home.path(), None, "Rensa");
    keys(&["ctrl+n"]);
    run("sh", &["-c", "printf 'g.b\\r\\n' | xclip -selection clipboard >/dev/null 2>&1"]);
    keys(&["ctrl+v", "Escape"]);
    rensa.shows_start("G.B...");
    keys(&["ctrl+c"]);
    eventually("the rows", || {
        (run("xclip", &["-o", "-selection", "clipboard"]) == b"G.B...\n").then_some(())
    });
}

#[test]
#[ignore = "needs a desktop"]
fn when_the_file_dialog_fails_a_path_can_be_typed() {
    let home = TempDir::new().unwrap();
    // It starts, and fails as it does with no display.
    let zenity = home.path().join("zenity");
    fs::write(&zenity, "#!/bin/sh\nexit 1\n").unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Program::command(home.path());
    let rensa = Program::spawn(command.env("PATH", home.path()), "Rensa");
    keys(&["ctrl+n"]);
    rensa.shows_start("......");
    keys(&["ctrl+s"]);
    rensa.asks();
    let path = home.path().join("typed.ron");
    eventually("the typed file", || {
        keys(&["ctrl+a"]);
        run("xdotool", &["type", "--delay", "20", path.to_str()?]);
        keys(&["Return"]);
        rows_in(&path)
    });
}

#[test]
fn with_no_display_the_message_says_what_to_do() {
    let home = TempDir::new().unwrap();
    let output = Program::command(home.path()).env_remove("DISPLAY").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(
        message.contains(&tr!("window-no-display")) && message.contains("rensa solve"),
        "{message}"
    );
}

#[test]
#[ignore = "needs a desktop"]
fn without_opengl_a_message_box_says_so() {
    let home = TempDir::new().unwrap();
    let (zenity, said) = (home.path().join("zenity"), home.path().join("said"));
    fs::write(&zenity, format!("#!/bin/sh\necho \"$@\" > {}\n", said.display())).unwrap();
    fs::set_permissions(zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Program::command(home.path());
    // Mesa then finds no driver.
    command.env("PATH", home.path()).env("GALLIUM_DRIVER", "none");
    let mut child = command.spawn().unwrap();
    let message = eventually("the message box", || {
        fs::read_to_string(&said).ok().filter(|it| !it.is_empty())
    });
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(message.contains("OpenGL"), "{message}");
}
