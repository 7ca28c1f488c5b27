//! Files as editors, chats and keyboards leave them read the same as clean ones.

use crate::{fixture, only_level, open, rows};
use rensa::formats::{self, Format};
use rensa::rules::Game;

const FILES: &[(&str, Format)] = &[
    ("level_file/level-v1.ron", Format::Ron),
    ("level_file/pack-v1.ron", Format::Ron),
    ("rows/puyo.in", Format::Text),
    ("rows/titled.txt", Format::Text),
    ("rows/mayan.in", Format::Mayan),
    ("vexed/rooms.ini", Format::VexedIni),
    ("vexed/rooms.vxl", Format::VexedVxl),
    ("vexed/rooms.txt", Format::VexedText),
    ("panel/v1.json", Format::Panel),
    ("panel/v2.json", Format::Panel),
    ("panel/v3.json", Format::Panel),
    ("links/ips.txt", Format::Ips),
    ("links/pon2.txt", Format::Pon2),
    ("links/puyop.txt", Format::Puyop),
    ("links/nexus.txt", Format::PuyoNexus),
    ("links/nexus-old.txt", Format::PuyoNexus),
    ("links/mattulwan.txt", Format::Mattulwan),
    ("links/grimoire.toml", Format::Grimoire),
    ("links/tatham.txt", Format::Tatham),
    ("level_file/pack-v2.ron", Format::Ron),
    ("engines/pack-v2.json", Format::Json),
    ("engines/layers.tmj", Format::Tiled),
    ("rows/sheet.csv", Format::Text),
    ("rows/chat.txt", Format::Text),
];

pub fn full_width(text: &str) -> String {
    let widen = |it: char| char::from_u32(it as u32 + 0xFEE0).filter(|_| it.is_ascii_graphic());
    text.chars().map(|letter| widen(letter).unwrap_or(letter)).collect()
}

#[test]
fn encodings_line_ends_blanks_and_fences_mean_nothing() {
    for &(name, format) in FILES {
        let text = fixture(name).replace('\r', "");
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let variants: [(&str, Vec<u8>); 9] = [
            ("byte order mark", marked.clone().into()),
            ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("no last line end", text.trim_end().into()),
            ("blank lines", format!("\n\n{}", text.replace('\n', "\n\n")).into()),
            ("stray blanks", format!(" \t{}", text.replace('\n', " \t\n\t ")).into()),
            ("code fence", format!("```text\n{text}```\nNice, eh?").into()),
        ];
        for (variant, bytes) in variants {
            let opened =
                formats::read(&bytes).unwrap_or_else(|it| panic!("{name}, {variant}: {it}"));
            assert_eq!(
                (opened.format, opened.pack),
                (format, open(&text).pack),
                "{name}, {variant}"
            );
        }
    }
}

#[test]
fn titles_in_old_windows_encodings_are_read_and_the_encoding_is_named() {
    let titles: [(&[u8], &str, &str); 3] = [
        (b"Cr\xe8me br\xfbl\xe9e", "Crème brûlée", "windows-1252"),
        (
            b"\x82\xc8\x82\xbc\x82\xd5\x82\xe6\x82\xcc\x98\x41\x8d\xbd",
            "なぞぷよの連鎖",
            "Shift_JIS",
        ),
        (
            b"\xcf\xe5\xf0\xe2\xfb\xe9 \xf3\xf0\xee\xe2\xe5\xed\xfc",
            "Первый уровень",
            "windows-1251",
        ),
    ];
    for (bytes, title, encoding) in titles {
        let file =
            [b"[Level]\r\nboard=10/10/10/10/10/10/a~a7/10\r\ntitle=", bytes, b"\r\n"].concat();
        let opened = formats::read(&file).unwrap();
        assert_eq!(opened.pack.levels[0].title, title);
        assert_eq!(opened.warnings, [&*rensa::tr!("read-not-unicode", name = encoding)]);
        assert!(opened.is_text_uncertain);
    }
}

#[test]
fn rows_can_be_drawn_in_many_ways() {
    let clean = only_level(".RG..\nRRGB*");
    assert_eq!((clean.game, rows(&clean)), (Game::Mayan, ".RG../RRGB*".to_owned()));
    let wide = full_width(".RG..\nRRGB*");
    let drawings = [
        ".rg..\nrrgb*",
        ". R G . .\nR R G B *",
        ".\tR\tG\t.\t.\nR\tR\tG\tB\t*",
        ".RG../RRGB*",
        ".RG.. RRGB*",
        "\".RG..\",\n\"RRGB*\",",
        "|.RG..|\n|RRGB*|",
        "```TEXT\n.RG..\nRRGB*\n```",
        "```.RG..\nRRGB*```",
        ".RG..\nRRGB*\nWhat do you think?",
        &wide,
    ];
    for drawing in drawings {
        assert_eq!(only_level(drawing), clean, "{drawing}");
    }
}

#[test]
fn words_above_a_board_are_its_title() {
    let headings = [
        ("Combo", "Combo"),
        ("my best chain:", "my best chain"),
        ("# Stairs 2", "Stairs 2"),
        ("Level (easy)", "Level (easy)"),
        ("Level 1", "Level 1"),
        ("階段積み", "階段積み"),
        ("Wait for it...", "Wait for it..."),
    ];
    for (heading, title) in headings {
        for text in
            [format!("{heading}\n.RG..\nRRGBB"), format!("{heading}\n```\n.RG..\nRRGBB\n```")]
        {
            let level = only_level(&text);
            assert_eq!((&*level.title, &*rows(&level)), (title, ".RG../RRGBB"));
        }
    }
    assert_eq!(only_level(&format!("Test one\n{}", fixture("rows/mayan.in"))).title, "Test one");
    for name in ["vexed/rooms.ini", "vexed/rooms.vxl", "vexed/rooms.txt"] {
        assert_eq!(open(&format!("My pack\n{}", fixture(name))).pack, open(&fixture(name)).pack);
    }
}

#[test]
fn plain_rows_take_their_game_from_their_shape_and_say_so() {
    let tall = |height| "R.....\n".repeat(height);
    let shapes = [
        (&*tall(3), Game::Puyo),
        (&tall(13), Game::Tsu),
        ("R....", Game::Mayan),
        ("#R.R#..", Game::Vexed),
    ];
    for (text, game) in shapes {
        assert_eq!(only_level(text).game, game);
    }
    assert_eq!(open("R....").warnings, ["plain rows name no game; opened as Mayan"]);
}

#[test]
fn letter_case_and_width_mean_nothing_in_other_formats() {
    let ini = fixture("vexed/rooms.ini");
    let shouted =
        ini.replace("[Level]", "[ LEVEL ]").replace("board=", "Board = ").replace("3a~~4", "3A~~4");
    assert_eq!(open(&shouted).pack, open(&ini).pack);
    assert_eq!(open(&ini.replace("3a~~4", &full_width("3a~~4"))).pack, open(&ini).pack);
    let mayan = fixture("rows/mayan.in");
    assert_eq!(open(&full_width(&mayan)).pack, open(&mayan).pack);
    let panel = fixture("panel/v2.json");
    let typed =
        panel.replace("moves", &full_width("Moves")).replace("110100", &full_width("110100"));
    assert_eq!(open(&typed).pack, open(&panel).pack);
}
