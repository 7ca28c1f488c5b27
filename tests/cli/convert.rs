use crate::PACK;
use crate::program::{rensa, rensa_in};
use rensa::formats;
use rensa::trace::Position;
use std::fs;

#[test]
fn convert_prints_a_level_file_and_names_losses_apart_from_it() {
    let clean = include_str!("../fixtures/level_file/pack-v1.ron");
    assert_eq!(rensa("convert -", clean).fine(), clean);
    let ran = rensa("convert - --level 1 --to MAYAN", PACK);
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("2\n1 0\n1 0\n0\n1 0\n0\n", "rensa: mayan does not keep the title\n")
    );
    assert!(
        rensa("convert - --to panel", PACK).refused().contains("for Panel levels only (level 1)")
    );
}

#[test]
fn convert_can_fill_in_solutions() {
    let pack = rensa("convert vexed/rooms.txt --level 1 --solve --to vexed-vxl", "").fine();
    assert!(pack.ends_with(";aF\n"), "{pack}");
    assert_eq!(rensa("convert - --solve", PACK).status, 1);
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.ini", "R.R#..", "[General]"),
        ("a.in", "1 1 0 0 0 0 0", "1\n1 0"),
        ("b.IN", "R.....", "......\n"),
        ("level", "R", "Level("),
    ];
    for (name, input, start) in files {
        rensa_in(folder.path(), &format!("convert - -o {name}"), input).fine();
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn an_unknown_extension_is_refused_unless_the_format_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["convert -", "generate --rules puyo --chain 2"] {
        let run = |flags| rensa_in(folder.path(), &format!("{command} {flags}"), PACK);
        assert!(run("-o x.png").refused().contains("--to"));
        assert!(!folder.path().join("x.png").exists());
        run("-o x.level --to ron --force").fine();
    }
}

#[test]
fn writing_onto_the_input_updates_the_level_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("p.ron");
    let chain = r#"Level(title: "Chain", notes: "Mine", rules: Puyo, board: ["RRRR.."]),])"#;
    fs::write(&path, PACK.replace("Pack(", "Pack(title: \"All\", ").replace("\n])", chain))
        .unwrap();
    let mut expected = formats::read_file(&path).unwrap().pack;

    rensa_in(folder.path(), "convert p.ron --level 1 --solve -o ./p.ron", "").fine();
    let solved = formats::read_file(&path).unwrap().pack;
    assert_eq!(solved.levels[0].solution.len(), 2);
    expected.levels[0].solution = solved.levels[0].solution.clone();
    assert_eq!(solved, expected);

    let extend = "generate --extend p.ron --level 3 --chain 2 --memory 16 -o p.ron";
    rensa_in(folder.path(), &format!("{extend} --count 2"), "").refused();
    rensa_in(folder.path(), extend, "").fine();
    let extended = formats::read_file(&path).unwrap().pack;
    assert_eq!(Position::start(&extended.levels[2]).longest_chain(), 2);
    assert_eq!((&extended.levels[..2], &*extended.title), (&expected.levels[..2], "All"));
    assert_eq!((&*extended.levels[2].title, &*extended.levels[2].notes), ("Chain", "Mine"));
}

#[test]
fn writing_onto_the_input_is_refused_if_anything_would_go() {
    let folder = tempfile::tempdir().unwrap();
    let (commented, ini) =
        (format!("// mine\n{PACK}"), include_str!("../fixtures/vexed/rooms.ini"));
    let annotated = format!("; mine\n{ini}");
    let files: [(&str, &[u8], &str, &str); 5] = [
        ("a.ron", commented.as_bytes(), "--to json", "comments"),
        ("b.ron", b"Level(title: \"\xe9\", rules: Puyo, board: [])", "", "not valid Unicode"),
        ("c.json", include_bytes!("../fixtures/panel/v3.json"), "", "left out"),
        ("d.ini", annotated.as_bytes(), "", "all of it"),
        ("e.ron", PACK.as_bytes(), "--level 1 --to text", "holds one level"),
    ];
    for (name, bytes, flags, reason) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
        let error =
            rensa_in(folder.path(), &format!("convert {name} -o {name} {flags}"), "").refused();
        assert!(error.lines().last().unwrap().contains(reason), "{error}");
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
    }
    fs::write(folder.path().join("f.ini"), ini).unwrap();
    rensa_in(folder.path(), "convert f.ini --level 2 -o f.ini", "").fine();
    assert_eq!(fs::read_to_string(folder.path().join("f.ini")).unwrap(), ini);
}

#[test]
fn a_legend_settles_what_the_symbols_are() {
    let last_row = |legend: &str, text| {
        let ran = rensa(&format!("convert - --rules puyo --to text --legend {legend}"), text);
        assert!(!ran.err.contains("guess"), "{ran:?}");
        ran.fine().lines().last().unwrap().to_owned()
    };
    assert_eq!(last_row("O=orange", "RoOO.."), "ROOO..");
    assert_eq!(last_row("a=R,z=garbage,+=empty,12=hard", "AZ++12"), "R*..HH");
    assert_eq!(last_row("blank=empty", "R G B\nG B R"), "G.B.R");
    assert_eq!(last_row("blank=skip", "RRG GBB\nGGB BRR"), "GGBBRR");
    assert!(rensa("convert - --legend O=pink", "R").refused().contains("pink"));
}

#[test]
fn direction_overrides_in_a_title_do_not_reach_the_terminal() {
    let level = "Level(title: \"a\u{202e}b\u{2066}c\", rules: Puyo, board: [\"RRRR..\"])";
    for command in ["solve", "trace", "hints --memory 16", "assess --memory 16"] {
        assert!(rensa(&format!("{command} -"), level).out.contains("\"a b c\""), "{command}");
    }
    let ran = rensa("solve - --json", level);
    assert!(ran.out.is_ascii() && ran.json()[0]["title"] == "a\u{202e}b\u{2066}c");
}

#[test]
fn a_panel_line_that_depends_on_timing_is_pointed_out() {
    let level = r#"Level(rules: Panel, moves: AtMost(1), solution: [Left(3, 1)],
        board: ["G..G..", "R..R..", "R..R..", "GG.G..", "RGGR.."])"#;
    assert!(rensa("check -", level).fine().contains("move 1 may end otherwise"));
    assert!(rensa("solve -", level).err.contains("move 1 may end otherwise"));
}

#[test]
fn a_failed_save_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let (path, save) = (folder.path().join("a.ron"), |flags: &str| {
        rensa_in(folder.path(), &format!("convert - {flags}"), PACK)
    });
    fs::write(&path, "old").unwrap();
    save("-o a.ron --to panel").refused();
    assert!(save("-o missing/a.ron").refused().contains("cannot write missing/a.ron"));
    save("-o .").refused();
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    assert!(save("-o a.ron").refused().contains("read-only"));
    fs::set_permissions(&path, writable).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_modes_and_symbolic_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    let save = |name| rensa_in(folder.path(), &format!("convert - -o {name}"), PACK).fine();
    fs::write(path("usual"), "").unwrap();
    fs::create_dir(path("links")).unwrap();
    symlink("../real.ron", path("links/link.ron")).unwrap();
    save("links/link.ron");
    assert_eq!(mode("real.ron"), mode("usual"));
    fs::write(path("real.ron"), "old").unwrap();
    fs::set_permissions(path("real.ron"), fs::Permissions::from_mode(0o640)).unwrap();
    save("links/link.ron");
    assert!(path("links/link.ron").is_symlink() && mode("real.ron") == 0o640);
    assert!(fs::read_to_string(path("real.ron")).unwrap().starts_with("Pack("));
}

#[test]
fn render_writes_the_kind_that_the_extension_names() {
    let folder = tempfile::tempdir().unwrap();
    let render = |flags: &str| rensa_in(folder.path(), &format!("render - {flags}"), PACK);
    let picture = |flags: &str, name: &str| {
        render(&format!("{flags} -o {name}")).fine();
        fs::read(folder.path().join(name)).unwrap()
    };
    assert!(picture("", "pack.PNG").starts_with(b"\x89PNG"));
    assert!(picture("--level 1", "line.gif").starts_with(b"GIF89a"));
    let svg =
        |flags: &str| String::from_utf8(picture(&format!("--level 1 {flags}"), "a.svg")).unwrap();
    assert!(svg("").contains(">Start<") && svg("--frame last").contains(">Move 2, after link 1<"));
    fs::write(folder.path().join("unlit.txt"), "G.....\nRGG...\nRRG...").unwrap();
    rensa_in(folder.path(), "render unlit.txt --rules Puyo --frame last -o last.svg", "").fine();
    assert!(fs::read_to_string(folder.path().join("last.svg")).unwrap().contains(">After link 2<"));
    assert_eq!(svg("--sheet").matches(">Gap<").count(), 5);
    assert!(!svg("--bare").contains("<text") && svg("--bare --numbers").contains(">1</text>"));
    assert!(render("-o a.jpg").refused().contains(".png, .svg, .gif or .html"));
    assert!(render("--level 1 --frame 5 -o a.png").refused().contains("0 to 4"));
    assert!(render("--frame 1 -o a.png").refused().contains("--level"));
    assert_eq!(render("--level 2 -o a.gif").status, 1);
}
