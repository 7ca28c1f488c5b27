//! A save keeps the author's comments and layout.

use crate::support::{level, pick};
use crate::{Desk, file};
use fastrand::Rng;
use rensa::board::{Side, Size};
use rensa::editor::{
    Answer, Change, DialogAction, EditCommand, FileCommand, FormAction, PackAction, PackCommand,
    Settings,
};
use rensa::formats;
use rensa::level::{Level, Property};
use rensa::rules::{Game, Move, MoveLimit};
use std::fs;

const FILE: &str = include_str!("../fixtures/level_file/commented.ron");

impl Desk {
    fn set(&mut self, change: impl FnOnce(&mut Level)) -> &mut Self {
        let mut level = self.level().clone();
        change(&mut level);
        self.apply(FormAction::SetLevel(Change::Notes, Box::new(level)))
    }

    fn saved(&mut self) -> String {
        self.apply(FileCommand::Save).on_disk()
    }
}

#[test]
fn an_edit_changes_its_own_bytes_and_no_others() {
    let mut desk = Desk::with_text(FILE);
    assert_eq!(desk.saved(), FILE);
    desk.stroke(&[(2, 0)]).set(|level| level.moves = MoveLimit::AtMost(2));
    let edited = FILE.replace("RR.R.", "RRRR.").replace("Exactly(1)", "AtMost(2)");
    assert_eq!(desk.saved(), edited);
    desk.apply(PackAction::ShowLevel(1)).stroke(&[(0, 1)]).set(|level| level.author = "Me".into());
    let edited = edited
        .replace(r#"size: (5, 2), board: ["#, r#"author: "Me", size: (5, 2), board: ["R....", "#);
    assert_eq!(desk.saved(), edited);
}

#[test]
fn comments_move_with_their_row_and_level_and_come_back_on_undo() {
    let mut desk = Desk::with_text(FILE);
    let shifted = desk.apply(EditCommand::Shift(Side::Up)).saved();
    assert!(
        shifted
            .contains("// the decoy\n        // the floor\n        \"RR.R.\",\n        \".....\","),
        "{shifted}"
    );
    let moved = desk.apply(PackAction::MoveLevel(0, 2)).saved();
    let at = |part| moved.find(part).unwrap();
    assert!(
        at("one row") < at("The first that") && at("tested on") < at("more to come"),
        "{moved}"
    );
    let deleted = desk.apply(PackCommand::Delete).saved();
    assert!(deleted.contains("// World 1") && !deleted.contains("The first that"), "{deleted}");
    assert_eq!(desk.apply(PackAction::GoToStep(0)).saved(), FILE);
}

#[test]
fn a_lone_level_takes_its_comments_into_a_pack_and_to_another_name() {
    let text = format!("// mine\n{}", file("G..").replace("Mayan,", "Mayan, // not Vexed"));
    let mut desk = Desk::with_text(&text);
    let pack = desk.apply(PackCommand::AddAlike).saved();
    let usual = formats::to_ron(&desk.editor.document().pack());
    assert_eq!(pack, format!("// mine\n{}", usual.replacen("Mayan,", "Mayan, // not Vexed", 1)));
    let other = desk.folder.path().join("other.ron");
    desk.apply(EditCommand::Undo).apply(FileCommand::SaveAs);
    desk.apply(DialogAction::Picked(Some(other.clone())));
    assert_eq!(fs::read_to_string(other).unwrap(), text);
}

#[test]
fn comments_outlive_a_crash() {
    let mut desk = Desk::with_text(FILE);
    desk.stroke(&[(2, 0)]).restart(Settings::default()).answer(Answer::Recover);
    assert_eq!(desk.saved(), FILE.replace("RR.R.", "RRRR."));
}

/// A comment between any two tokens. Each has the number of its level, or 0 outside the levels.
fn with_comments(rng: &mut Rng, text: &str) -> (String, Vec<(usize, String)>) {
    let (mut out, mut comments) = (String::new(), Vec::new());
    let (mut number, mut is_in_level) = (0, false);
    for line in text.lines() {
        let (opens, closes) = (line.trim() == "Level(", line == "        ),");
        number += usize::from(opens);
        is_in_level = opens || (is_in_level && !closes);
        for word in line.split_inclusive(['(', '[', ',', ':']) {
            out += word;
            if rng.u8(..5) == 0 {
                let name = format!("note {}.", comments.len());
                out += &if rng.bool() { format!(" /* {name} */") } else { format!(" // {name}\n") };
                comments.push((if is_in_level { number } else { 0 }, name));
            }
        }
        out += "\n";
    }
    (out, comments)
}

fn edit_at_random(rng: &mut Rng, desk: &mut Desk) {
    let (count, size) = (desk.editor.document().levels().len(), desk.level().board.size());
    let side = pick(rng, &[Side::Up, Side::Down, Side::Left, Side::Right]);
    match rng.u8(..14) {
        0 => desk.apply(PackAction::ShowLevel(rng.usize(..count))),
        1 => desk.apply(PackAction::MoveLevel(rng.usize(..count), rng.usize(..count))),
        2 => desk.apply(pick(rng, &[PackCommand::AddAlike, PackCommand::Duplicate])),
        3 => desk.apply(pick(rng, &[EditCommand::Undo, EditCommand::Redo])),
        4 => desk.apply(pick(rng, &[EditCommand::Shift(side), EditCommand::Mirror])),
        5 => desk.apply(pick(rng, &[EditCommand::Grow(side), EditCommand::Shrink(side)])),
        6 => desk.apply(FormAction::Resize(Size::clamped(rng.usize(1..8), rng.usize(1..9)))),
        7 => desk.apply(FormAction::SetGame(pick(rng, Game::PRESETS))),
        8 => desk.set(|level| level.solution = vec![Move::Left(1, 0); rng.usize(..20)]),
        9 => desk.set(|level| level.moves = pick(rng, &[MoveLimit::Any, MoveLimit::AtMost(3)])),
        10 => desk.set(|level| level.notes = pick(rng, &["", "a // b", "*/\n"]).into()),
        11 => desk.set(|level| match rng.bool() {
            true => level.properties.clear(),
            false => _ = level.properties.insert(rng.u8(..3).to_string(), Property::Bool(true)),
        }),
        12 => {
            let game = pick(rng, &[None, Some(Game::Mayan), Some(Game::Vexed)]);
            let metadata = desk.editor.document().metadata().with(|pack| pack.game = game);
            desk.apply(FormAction::SetMetadata(Change::PackRules, metadata))
        }
        _ => desk.stroke(&[(rng.usize(..size.width()), rng.usize(..size.height()))]),
    };
}

#[test]
fn random_edits_of_commented_files_lose_no_comment() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let make = |number| {
            let mut level = level(Game::Mayan, "G.... RR.R.");
            level.title = format!("<{number}>");
            (level.moves, level.solution) = (MoveLimit::Exactly(2), vec![Move::Left(3, 0); 2]);
            level.properties.insert("1".into(), Property::Integer(1));
            level
        };
        let pack = rensa::level::Pack::new((1..=rng.usize(1..5)).map(make).collect());
        let (text, comments) = with_comments(rng, &formats::to_ron(&pack));
        let mut desk = Desk::with_text(&text);
        let ids: Vec<_> = desk.editor.document().levels().iter().map(|it| it.id).collect();
        for _ in 0..4 {
            (0..5).for_each(|_| edit_at_random(rng, &mut desk));
            let (saved, document) = (desk.saved(), desk.editor.document());
            assert_eq!(formats::read(saved.as_bytes()).unwrap().pack, document.pack(), "{saved}");
            // Each level starts with its name, so a comment's level is the number of those before it.
            for (number, comment) in &comments {
                assert_eq!(saved.matches(comment).count(), 1, "{comment}\n{text}\n{saved}");
                if let Some(id) = number.checked_sub(1).map(|index| ids[index]) {
                    let place = saved[..saved.find(comment).unwrap()].matches("Level(").count();
                    let is_footer = pack.levels.len() == 1
                        && text.rsplit_once(')').unwrap().1.contains(comment);
                    let owner = place.checked_sub(1).map(|index| document.levels()[index].id);
                    assert!(is_footer || owner == Some(id), "{comment}\n{text}\n{saved}");
                }
            }
        }
        assert_eq!(desk.apply(PackAction::GoToStep(0)).saved(), text);
    }
}

const SECTIONS: &str = r#"Pack(rules: Mayan, levels: [
    // == Easy ==

    Level(title: "A", board: ["R"]),

    Level(title: "B", board: ["G"]),

    // == Hard ==

    // about C
    Level(title: "C", board: ["B"]),

    Level(title: "D", board: ["Y"]),

    Level(title: "E", board: ["P"]),
])
"#;

#[test]
fn a_heading_stays_behind_when_its_level_is_moved_or_deleted() {
    let outline = |action: rensa::editor::Action| {
        let text = Desk::with_text(SECTIONS).apply(PackAction::ShowLevel(2)).apply(action).saved();
        assert!(!text.contains("\n\n\n"), "{text}");
        let word = |line: &str| {
            Some(
                line.split(['"', '='])
                    .find(|it| it.trim().len() <= 4 && it.contains(char::is_uppercase))?
                    .trim()
                    .to_owned(),
            )
        };
        text.lines().filter_map(word).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(outline(PackAction::MoveLevel(1, 0).into()), "Easy B A Hard C D E");
    assert_eq!(outline(PackAction::MoveLevel(2, 4).into()), "Easy A B Hard D E C");
    assert_eq!(outline(PackAction::MoveLevel(4, 0).into()), "Easy E A B Hard C D");
    assert_eq!(outline(PackAction::MoveLevel(1, 2).into()), "Easy A Hard C B D E");
    assert_eq!(outline(PackAction::MoveLevel(2, 1).into()), "Easy A C B Hard D E");
    assert_eq!(outline(PackAction::MoveLevel(2, 3).into()), "Easy A B Hard D C E");
    assert_eq!(outline(PackAction::MoveLevel(3, 2).into()), "Easy A B Hard D C E");
    let mut desk = Desk::with_text(SECTIONS);
    desk.apply(PackAction::ShowLevel(2)).apply(PackCommand::Duplicate);
    let replaced = desk.apply(PackAction::ShowLevel(2)).apply(PackCommand::Delete).saved();
    assert!(replaced.find("Hard") < replaced.find("C copy"), "{replaced}");
    let mut desk = Desk::with_text(SECTIONS);
    let emptied = desk.apply(PackCommand::Delete).apply(PackCommand::Delete).saved();
    assert!(emptied.find("Easy") < emptied.find("Hard"), "{emptied}");
    assert!(desk.apply(PackCommand::Delete).notices().contains("comment in the file"));
    assert_eq!(outline(PackCommand::Delete.into()), "Easy A B Hard D E");
}

#[test]
fn comments_keep_their_rows_and_moves_when_the_board_grows() {
    let text = r#"Level(rules: Mayan, size: (3, 3), board: [
    "R..", // top
    "GB.", // floor
], solution: [
    Right(0, 1), // first
    Right(0, 0), // second
])"#;
    let mut desk = Desk::with_text(text);
    desk.set(|level| {
        rensa::level::transform::move_edge(level, Side::Down, 1);
    });
    let saved = desk.saved();
    assert!(saved.contains("(0, 2), // first") && saved.contains("(0, 1), // second"), "{saved}");
    let saved = desk.set(|level| rensa::level::transform::move_edge(level, Side::Left, 1)).saved();
    assert!(
        saved.contains(r#"".R..", // top"#) && saved.contains(r#"".GB.", // floor"#),
        "{saved}"
    );
}

#[test]
fn a_new_level_is_indented_as_the_others_are() {
    let text =
        "Pack(\n  rules: Mayan,\n  levels: [\n    Level(\n      board: [\"R\"],\n    ),\n  ],\n)\n";
    let saved = Desk::with_text(text).apply(PackCommand::Duplicate).saved();
    assert!(saved.contains("\n      board: [\n        \"R\",\n      ],\n    ),"), "{saved}");
}
