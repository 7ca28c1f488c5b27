//! Messages through the library.

use rensa::advise::Explanation;
use rensa::board::{Board, Colour, Pos, Side};
use rensa::formats::{self, Format};
use rensa::i18n::{Language, Message, Notation, Worded, msg, tr};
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
fn a_game_names_its_own_things() {
    let goal = Goal::ChainClear(Count::AtLeast(7), Target::All);
    let red = Goal::GroupSize(Count::Exactly(5), Target::Colour(Colour::Red));
    let early = |count| msg!("symptom-pops", colour = Colour::Red, count, at = "A", early = true);
    let floats = msg!("problem-floating", count = 2);
    let words = |game: Game, language: Language, message: &dyn Worded| {
        game.vocabulary().scope(|| language.scope(|| message.worded()))
    };
    use Language::*;
    for game in [Game::Puyo, Game::Tsu] {
        assert_eq!(words(game, Japanese, &goal), "7連鎖以上＆ぷよ全て消すべし");
        assert_eq!(words(game, Japanese, &red), "赤ぷよ5連結で消すべし");
        assert_eq!(words(game, Japanese, &early(3)), "赤3個がAに巻き込まれ、早く消えます。");
        assert_eq!(words(game, Japanese, &early(4)), "赤4個がAで暴発します。");
        assert_eq!(words(game, Japanese, &msg!("design-roles")), "キーぷよ");
        assert_eq!(words(game, English, &floats), "Two puyos float.");
        assert!(words(game, Korean, &msg!("refusal-no-piece")).contains("뿌요가 "));
        assert!(words(game, Chinese, &floats).contains("噗哟"));
    }
    assert_eq!(words(Game::Mayan, Japanese, &goal), "7連鎖以上して全消しする");
    assert_eq!(words(Game::Mayan, English, &floats), "Two pieces float.");
    assert!(words(Game::Mayan, Korean, &msg!("refusal-no-piece")).contains("블록이 "));
}

#[test]
fn players_name_a_cell_by_its_column_and_row() {
    let cell = |it: Language| it.scope(|| Notation::Players.scope(|| Pos::new(2, 7).worded()));
    assert_eq!(Language::ALL.map(cell), ["3, 8", "3列目8段目", "3열 8단", "第3列第8行"]);
}

#[test]
fn an_estimate_is_in_each_language_s_own_units() {
    let about = |count| Language::ALL.map(|it| it.scope(|| Message::approximate(count).worded()));
    assert_eq!(about(4.2e7), ["40 million", "4000万", "4000만", "4000万"]);
    assert_eq!(about(9.7e7), ["100 million", "1億", "1억", "1亿"]);
    assert_eq!(about(1234.4), ["1234"; 4]);
    assert_eq!(about(3e20)[0], "3 × 10^20");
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
        let as_players = || Game::Puyo.vocabulary().scope(|| Notation::Players.scope(texts));
        assert_eq!(language.scope(as_players), english);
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
