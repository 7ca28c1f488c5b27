use crate::PACK;
use crate::program::{rensa, rensa_in};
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
    assert!(pack.ends_with(";aG\n"), "{pack}");
    assert_eq!(rensa("convert - --solve", PACK).status, 1);
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("a.ini", "R.R#..", "[General]"),
        ("a.in", "1 1 0 0 0 0 0", "1\n1 0"),
        ("b.IN", "R.....", "......\n"),
        ("a.level", "R", "Level("),
    ];
    for (name, input, start) in files {
        rensa_in(folder.path(), &format!("convert - -o {name}"), input).fine();
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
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
    assert!(svg("").contains(">Start<") && svg("--frame last").contains(">Move 2, link 1<"));
    assert_eq!(svg("--sheet").matches(">Gap<").count(), 5);
    assert!(!svg("--bare").contains("<text") && svg("--bare --numbers").contains(">1</text>"));
    assert!(render("-o a.jpg").refused().contains(".png, .svg or .gif"));
    assert!(render("--level 1 --frame 5 -o a.png").refused().contains("0 to 4"));
    assert!(render("--frame 1 -o a.png").refused().contains("--level"));
    assert_eq!(render("--level 2 -o a.gif").status, 1);
}
