//! Messages through the library.

use rensa::advise::Explanation;
use rensa::board::{Board, Colour, Pos, Side};
use rensa::formats::{self, Format};
use rensa::i18n::{Language, Notation, Worded, msg, tr};
use rensa::level::{Level, Pack};
use rensa::rules::{Count, Game, Goal, Move, Target};
use rensa::solve::PruneReason;
use rensa::trace::{MoveError, Trace};

fn broken_fuse() -> Level {
    let rows = "..G.B. ..RGG. ..GBR. ..RYY. G.BRG. RGRYR. BGRBGY RRYGGB RYGBGB YGGRRB";
    let mut level = Level::new(Game::Puyo, Board::from_rows(rows.split(' ')).expect("rows"));
    level.goal = Some(Goal::Chain(Count::AtLeast(10)));
    level
}

#[test]
fn a_cause_found_once_is_shown_in_any_language_and_notation() {
    let level = broken_fuse();
    let cause = Explanation::new(&level, &Trace::record(&level, &[]).unwrap()).cause.unwrap();
    let fix = cause.fix.unwrap().summary(&level);
    assert_eq!(
        Language::ALL.map(|language| language.scope(|| fix.worded())),
        [
            "Paint 0, 3 yellow: 10 links",
            "(0, 3)を黄に塗る：10連鎖",
            "(0, 3)을 노랑으로 칠하기: 10연쇄",
            "把(0, 3)改成黄色：10连锁"
        ]
    );
    assert_eq!(Notation::Players.scope(|| fix.worded()), "Paint 1, 4 yellow: 10 links");
    assert_eq!(fix, "Paint 0, 3 yellow: 10 links");
}

#[test]
fn a_placement_follows_the_notation() {
    let error =
        Trace::record(&Level::blank(Game::Mayan), &[Move::Drop(3, Side::Left)]).unwrap_err();
    let [worded, printed] = Notation::Players.scope(|| [error.worded(), error.to_string()]);
    assert!(worded.starts_with("move 1, 43, cannot be played"), "{worded}");
    assert!(printed.starts_with("move 1, Drop(3, Left), cannot be played"), "{printed}");
}

#[test]
fn korean_particles_fit_the_last_sound() {
    Language::Korean.set();
    let paint = |x, y, paint: Colour| tr!("repair-edit-paint", cell = Pos::new(x, y), paint);
    assert_eq!(paint(0, 2, Colour::Purple), "(0, 2)를 보라로 칠하기");
    assert_eq!(paint(2, 10, Colour::Red), "(2, 10)을 빨강으로 칠하기");
    assert_eq!(tr!("history-left", at = "", cell = Pos::new(0, 1)), ": 왼쪽 (0, 1)로 이동");
    assert!(tr!("notice-not-restored", name = "a.ron", cause = "").starts_with("a.ron을(를) "));
}

#[test]
fn a_large_count_keeps_every_digit() {
    assert_eq!(tr!("standing-several", count = u64::MAX), "18446744073709551615 solutions");
    assert_eq!(msg!("count-moves", count = 1), "1 move");
}

#[test]
fn the_stable_interface_and_files_are_english_in_every_language() {
    let goal = Goal::ChainClear(Count::AtLeast(3), Target::Colour(Colour::Red));
    let level = Level::new(Game::Mayan, Board::from_rows(["R....", "..G.G"]).unwrap());
    let texts = || {
        let mut request = rensa::design::Request::new(level.clone());
        request.count = 0;
        let pack = Pack::from(broken_fuse());
        [
            goal.to_string(),
            level.moves.to_string(),
            level.rules().matching.to_string(),
            MoveError::Empty(Pos::new(1, 2)).to_string(),
            format!("{:?}", rensa::design::lint(&level)),
            rensa::design::generate(&request, &Default::default()).unwrap_err().to_string(),
            formats::read(b"Level(rules: Mayan)")
                .map(drop)
                .err()
                .iter()
                .map(|it| it.to_string())
                .collect(),
            formats::read(b"").unwrap_err().to_string(),
            formats::write(&pack, Format::VexedIni).unwrap_err().to_string(),
            rensa::i18n::Message::join(formats::write(&pack, Format::Text).unwrap().losses, "; ")
                .english(),
            formats::write(&pack, Format::Json).unwrap().text,
            formats::to_ron(&pack),
        ]
    };
    let english = texts();
    assert_eq!(english[0], "make a chain of at least 3 links and clear all red pieces");
    for language in Language::ALL {
        assert_eq!(language.scope(|| Notation::Players.scope(texts)), english);
    }
}

#[test]
fn english_names_are_those_of_the_stable_interface() {
    assert!(Colour::ALL.iter().all(|colour| colour.message() == colour.name()));
    assert!(Game::PRESETS.iter().all(|game| game.message() == game.name()));
    assert!(Format::WRITABLE.iter().all(|format| format.message() == format.label()));
    assert!(PruneReason::ALL.iter().all(|&it| PruneReason::from_id(it.id()) == Some(it)));
}

#[test]
fn a_locale_names_a_language() {
    let of =
        ["ja", "ko_KR.UTF-8", "zh-Hans-CN", "EN-gb", "fr-FR", "C", ""].map(Language::of_locale);
    use Language::*;
    assert_eq!(of, [Some(Japanese), Some(Korean), Some(Chinese), Some(English), None, None, None]);
}
