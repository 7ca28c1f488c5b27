//! The largest input that each reader takes is read under a cap of 1 GB, and a larger one is refused.

use crate::Row;
use crate::capped::{self, Outcome::*};
use jpeg_encoder::{ColorType, Encoder};
use rensa::formats::{self, Format};
use rensa::level::MAX_LEVELS;
use rensa::picture::bitmap::{MAX_PIXELS, Pixels};
use std::path::Path;
use std::{fs, io};

pub fn packs(folder: &Path) -> io::Result<Vec<Row>> {
    let rows = |letter: &str| format!("[{}]", format!("{:?},", letter.repeat(32)).repeat(32));
    let (board, all) = (rows("R"), rows("#"));
    let level = format!("Level(rules: Match3, board: {board}, ice: {all}, tiles: {all}),");
    let count = formats::MAX_BYTES / level.len() - 1;
    fs::write(folder.join("layers"), format!("Pack(levels: [{}])", level.repeat(count)))?;

    let pack = formats::read(include_bytes!("../fixtures/level_file/level-v1.ron"));
    let map = formats::write(&pack.map_err(io::Error::other)?.pack, Format::Tiled);
    let map = map.map_err(io::Error::other)?.text;
    let padding = format!(r#"{{"name": "pad", "value": "{}"}},"#, "a".repeat(4_000_000));
    let long = map.replacen(r#""properties": ["#, &format!(r#""properties": [{padding}"#), 1);
    for (name, text, count) in [("maps", &map, MAX_LEVELS), ("long", &long, 500)] {
        let first = folder.join(name).join("0.tmj");
        fs::create_dir(folder.join(name))?;
        fs::write(&first, text)?;
        for number in 1..count {
            fs::hard_link(&first, first.with_file_name(format!("{number}.tmj")))?;
        }
    }
    let convert = |name| format!("\"$0\" convert {name} --level 1");
    let one_more = format!("cp maps/0.tmj maps/a.tmj && {}", convert("maps"));
    let runs = [
        ("32 MB of full boards under ice and tiles", convert("layers"), Read),
        ("a folder of 10,000 maps", convert("maps"), Read),
        ("a folder of 10,001 maps", one_more, Refused),
        ("a folder of 500 maps of 4 MB", convert("long"), Refused),
    ];
    let run =
        |(what, script, expected): (_, String, _)| capped::run(folder, what, &script, expected);
    runs.into_iter().map(|it| Ok(run(it)?.0)).collect()
}

pub fn pictures(folder: &Path) -> io::Result<Vec<Row>> {
    let pack = r#"Pack(sprites: (sheet: "picture", tile: (1, 1)), pieces: {"R": (sprite: 0)},
        levels: [Level(rules: Puyo, board: ["R"])])"#;
    fs::write(folder.join("pack.ron"), pack)?;
    let mut rows = Vec::new();
    for (kind, width, height) in [
        ("PNG", 8000, 5000),
        ("PNG", 8000, 5001),
        ("PNG", 4, MAX_PIXELS / 4),
        ("PNG", MAX_PIXELS / 4, 4),
        ("JPEG", 8000, 5000),
        ("JPEG", 8000, 5001),
    ] {
        let rgba = vec![255; 4 * width * height];
        if kind == "PNG" {
            fs::write(folder.join("picture"), Pixels { width, height, rgba }.to_png()?)?;
        } else {
            let mut encoder = Encoder::new(fs::File::create(folder.join("picture"))?, 90);
            // The decoder then has to keep every coefficient.
            encoder.set_progressive(true);
            let (width, height) = (width as u16, height as u16);
            encoder.encode(&rgba, width, height, ColorType::Rgba).map_err(io::Error::other)?;
        }
        // A blank picture is searched in full, and has no board. A bad sheet is only a warning.
        for (role, script, expected) in [
            ("screenshot", "\"$0\" convert picture --rules puyo", Refused),
            ("sprite sheet", "\"$0\" render pack.ron -o out.png", Read),
        ] {
            let what = format!("a blank {kind} of {width} × {height} as a {role}");
            rows.push(capped::run(folder, &what, script, expected)?.0);
        }
    }
    Ok(rows)
}
