//! A pack's way into other engines, and its own sprites in pictures.

use crate::program::{rensa, rensa_in};
use rensa::picture::bitmap::Pixels;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const GEMS: &str = include_str!("../fixtures/gems/gems.ron");
const RUBY: [u8; 4] = [0xff, 0x00, 0x80, 0xff];
const EMERALD: [u8; 4] = [0x00, 0xc0, 0x40, 0xff];
const SAPPHIRE: [u8; 4] = [0x20, 0x40, 0xff, 0xff];

/// A folder with `gems.ron` and its sprite sheet.
fn project() -> TempDir {
    let folder = tempfile::tempdir().expect("a scratch folder");
    fs::write(folder.path().join("gems.ron"), GEMS).expect("a scratch folder");
    fs::create_dir(folder.path().join("art")).expect("a scratch folder");
    let sheet = include_bytes!("../fixtures/gems/art/gems.png");
    fs::write(folder.path().join("art/gems.png"), sheet).expect("a scratch folder");
    folder
}

fn picture(path: &Path) -> Pixels {
    Pixels::decode(&fs::read(path).expect("a file")).expect("a PNG")
}

fn has_colour(picture: &Pixels, colour: [u8; 4]) -> bool {
    picture.rgba.as_chunks().0.contains(&colour)
}

#[test]
fn json_means_panel_attack_only_for_panel_levels() {
    let folder = project();
    let run = |arguments, input| rensa_in(folder.path(), arguments, input);
    run("convert gems.ron -o gems.json", "").fine();
    assert_eq!(run("convert gems.json", "").fine(), GEMS);

    let panel = r#"Level(rules: Panel, moves: AtMost(1), board: ["RR.R.."])"#;
    run("convert - -o panel.json", panel).fine();
    assert!(fs::read_to_string(folder.path().join("panel.json")).unwrap().contains("Puzzle Sets"));
    let unfit = panel.replace("RR.R..", "RR.R.#");
    assert!(run("convert - -o panel.json", &unfit).refused().contains("cannot write as panel"));
}

#[test]
fn a_folder_of_maps_opens_as_the_pack_that_it_came_from() {
    let folder = project();
    let run = |arguments| rensa_in(folder.path(), arguments, "");
    let written = run("convert gems.ron --to tiled -o maps");
    assert_eq!((written.status, &*written.err), (0, ""));
    assert_eq!(run("convert maps").fine(), GEMS);
    let tiles = picture(&folder.path().join("maps/rensa-tiles.png"));
    assert_eq!([tiles.get(16, 16), tiles.get(48, 16)], [RUBY, EMERALD]);

    fs::copy(folder.path().join("maps/level-001.tmj"), folder.path().join("maps/own.tmj")).unwrap();
    let again = run("convert gems.ron --level 2 --to tiled -o maps");
    assert!(again.err.contains("1 other map"), "{again:?}");
    assert!(run("convert gems.ron --to tiled").refused().contains("-o FOLDER"));
    assert!(run("convert art").refused().contains("no Tiled maps"));
}

#[test]
fn maps_are_taken_in_the_order_of_their_numbers() {
    let folder = project();
    let run = |arguments| rensa_in(folder.path(), arguments, "");
    run("convert gems.ron --level 1 -o maps/cave9.tmj").fine();
    run("convert gems.ron --level 2 -o maps/cave10.tmj").fine();
    assert_eq!(run("check maps --json").json()[0]["title"], "First light");
}

#[test]
fn csv_is_the_whole_grid_and_a_file_for_each_level() {
    assert_eq!(rensa("convert gems/gems.ron --level 2 --to csv", "").fine(), "G,.,B\n#,G,B\n");
    let folder = project();
    rensa_in(folder.path(), "convert gems.ron -o grid.csv", "").fine();
    let first = fs::read_to_string(folder.path().join("grid-001.csv")).unwrap();
    assert_eq!(first, ".,.,.,.,.\n".repeat(6) + "R,R,.,R,.\n");
    assert!(folder.path().join("grid-002.csv").is_file());
}

#[test]
fn pictures_use_the_sprites_and_a_missing_sheet_is_only_a_warning() {
    let folder = project();
    let run = |arguments| rensa_in(folder.path(), arguments, "");
    assert_eq!(run("render gems.ron --level 2 -o a.png").err, "");
    let drawn = picture(&folder.path().join("a.png"));
    assert!(has_colour(&drawn, EMERALD) && has_colour(&drawn, SAPPHIRE));
    run("render gems.ron -o a.svg").fine();
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert_eq!((svg.matches("data:image/png").count(), svg.matches("<use ").count()), (2, 5));

    fs::remove_file(folder.path().join("art/gems.png")).unwrap();
    for command in ["render gems.ron -o a.png", "check gems.ron"] {
        let ran = run(command);
        assert!(ran.status == 0 && ran.err.contains("\"art/gems.png\" is missing"), "{ran:?}");
    }
    assert!(has_colour(&picture(&folder.path().join("a.png")), [0xe0, 0x11, 0x5f, 0xff]));
    assert_eq!(run("convert gems.ron").fine(), GEMS);
}

#[test]
fn the_sheet_is_found_after_a_conversion_into_another_folder() {
    let folder = project();
    let run = |arguments: &str| rensa_in(folder.path(), arguments, "");
    fs::create_dir(folder.path().join("out")).unwrap();
    run("convert gems.ron -o out/gems.json").fine();
    run("convert out/gems.json -o back.ron").fine();
    run("convert gems.ron --to tiled -o maps").fine();
    assert_eq!(fs::read_to_string(folder.path().join("back.ron")).unwrap(), GEMS);
    for pack in ["out/gems.json", "maps"] {
        assert_eq!(run(&format!("render {pack} --level 2 -o a.png")).err, "");
        assert!(has_colour(&picture(&folder.path().join("a.png")), EMERALD));
    }
}

#[test]
fn a_sheet_outside_the_folder_needs_the_flag_wherever_the_pack_goes() {
    let folder = project();
    let run = |arguments: &str| rensa_in(folder.path(), arguments, "");
    let shows_sheet = |pack: &str| {
        run(&format!("render {pack} -o page.html")).fine();
        fs::read_to_string(folder.path().join("page.html")).unwrap().contains("data:image/png")
    };
    fs::create_dir(folder.path().join("got")).unwrap();
    fs::write(folder.path().join("got/p.ron"), GEMS.replace("art/", "../art/")).unwrap();
    run("convert got/p.ron -o moved.ron").fine();
    let mut packs = vec!["got/p.ron", "moved.ron"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../art", folder.path().join("got/art")).unwrap();
        fs::write(folder.path().join("got/linked.ron"), GEMS).unwrap();
        packs.push("got/linked.ron");
    }
    for pack in packs {
        assert!(!shows_sheet(pack) && shows_sheet(&format!("{pack} --outside-sheet")), "{pack}");
    }
}

#[test]
fn an_export_to_a_folder_touches_only_what_rensa_wrote() {
    let folder = project();
    let run = |arguments, input| rensa_in(folder.path(), arguments, input);
    let map = |number| folder.path().join(format!("maps/level-00{number}.tmj"));
    let one = r#"Level(rules: Mayan, board: ["RR.R."])"#;
    run("convert gems.ron --to tiled -o maps", "").fine();
    run("convert gems.ron --level 2 --to tiled -o maps", "").fine();
    assert_eq!(run("convert maps", "").fine(), GEMS);

    let second = fs::read_to_string(map(2)).unwrap();
    fs::write(map(2), second.replace("mine-2", "edited")).unwrap();
    for command in ["convert gems.ron --to tiled -o maps", "convert - --to tiled -o maps"] {
        let refusal = run(command, one).refused();
        assert!(refusal.contains("level-002.tmj") && !refusal.contains("level-001"), "{refusal}");
    }
    assert_eq!(run("convert maps", "").fine(), GEMS.replace("mine-2", "edited"));

    run("convert gems.ron --to tiled -o maps --force", "").fine();
    assert!(run("convert - --to tiled -o maps", one).err.contains("level-002.tmj"));
    assert!(map(1).exists() && !map(2).exists());
}

#[test]
fn check_fails_a_repeated_id() {
    let ran = rensa("check -", &GEMS.replace("mine-2", "mine-1"));
    assert!(ran.status == 1 && ran.out.contains("Level 1 has the same id"), "{ran:?}");
}

fn run_tool(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("QT_QPA_PLATFORM", "offscreen");
    let output = command.output().unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs Tiled"]
fn tools_tiled_draws_the_maps_and_what_it_saves_opens_equal() {
    let project = project();
    let folder = project.path();
    rensa_in(folder, "convert gems.ron --to tiled -o maps", "").fine();
    run_tool(folder, "tmxrasterizer", &["maps/level-002.tmj", "drawn.png"]);
    let drawn = picture(&folder.join("drawn.png"));
    assert_eq!((drawn.width, drawn.height), (96, 64));
    assert_eq!(
        [drawn.get(16, 16), drawn.get(48, 48), drawn.get(80, 7)],
        [EMERALD, EMERALD, SAPPHIRE]
    );
    assert_eq!(drawn.get(48, 16)[3], 0);

    for map in ["maps/level-001.tmj", "maps/level-002.tmj"] {
        run_tool(folder, "tiled", &["--export-map", "json", map, map]);
    }
    assert_eq!(rensa_in(folder, "convert maps", "").fine(), GEMS);

    fs::create_dir(folder.join("xml")).unwrap();
    for name in ["level-001", "level-002"] {
        let (from, to) = (format!("maps/{name}.tmj"), format!("xml/{name}.tmx"));
        run_tool(folder, "tiled", &["--export-map", "tmx", &from, &to]);
    }
    assert_eq!(rensa_in(folder, "convert xml", "").fine(), GEMS);

    let wide =
        r#"Level(properties: {"a": 5000000000, "b": 0.123456789012}, rules: Puyo, board: [])"#;
    rensa_in(folder, "convert - -o wide.tmj", wide).fine();
    run_tool(folder, "tiled", &["--export-map", "tmx", "wide.tmj", "wide.tmx"]);
    assert_eq!(rensa_in(folder, "convert wide.tmx", "").fine(), rensa("convert -", wide).fine());

    let layered = include_str!("../fixtures/level_file/pack-v2.ron");
    rensa_in(folder, "convert - --to tiled -o layered", layered).fine();
    let map = "layered/level-001.tmj";
    run_tool(folder, "tiled", &["--export-map", "json", map, map]);
    assert_eq!(rensa_in(folder, "convert layered", "").fine(), layered);
}

#[test]
#[ignore = "needs Python with jsonschema"]
fn tools_json_meets_the_schema_and_a_script_loads_it() {
    let (root, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let json = scratch.path().join("pack.json");
    let json = json.to_str().unwrap();
    let folders = [
        "levels",
        "tests/promises/saved-v1",
        "tests/promises/saved-v2",
        "tests/fixtures/gems",
        "tests/fixtures/level_file",
    ];
    let entries = folders.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    for path in entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let file = fs::read_to_string(path).unwrap();
        fs::write(json, rensa("convert - --to json", &file).fine()).unwrap();
        run_tool(root, "jsonschema", &["-i", json, "docs/level-file.schema.json"]);
        run_tool(root, "python3", &["examples/load_json.py", json]);
    }
}
