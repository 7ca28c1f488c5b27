use crate::support::{pick, random_game, random_level, random_line};
use fastrand::Rng;
use rensa::board::Size;
use rensa::formats::{self, Format, to_ron};
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Move, MoveLimit};

pub const AWKWARD_TEXTS: &[&str] = &[
    "",
    "Plain",
    "It's \"quoted\" \\ here",
    "a;b\n1;c;10/10/10/10/10/10/10/10;\r\n[Level]\nboard=10",
    "// no comment /* levels: ```",
    " 連鎖 é 🙂\t\0\u{1b}\u{feff}\u{2028} ",
    "https://www.puyop.com/s/1 \"}, {\"Stack\": \"1",
];

fn any_level(rng: &mut Rng) -> Level {
    let (game, size) = (random_game(rng), Size::clamped(rng.usize(1..9), rng.usize(1..15)));
    let mut level = random_level(rng, game, size, 30);
    level.solution = random_line(rng, &level);
    level.title = pick(rng, AWKWARD_TEXTS).into();
    level.author = pick(rng, AWKWARD_TEXTS).into();
    level.notes = pick(rng, AWKWARD_TEXTS).into();
    if rng.u8(..4) == 0 {
        level.game = random_game(rng);
        level.moves = MoveLimit::Any;
        level.solution.push(Move::Left(usize::MAX, 0));
    }
    level
}

#[test]
fn any_pack_reads_back_equal() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let mut pack = Pack::new((0..rng.usize(..3)).map(|_| any_level(rng)).collect());
        if rng.bool() {
            pack.title = pick(rng, AWKWARD_TEXTS).into();
            pack.notes = pick(rng, AWKWARD_TEXTS).into();
        }
        let text = to_ron(&pack);
        let opened = formats::read(text.as_bytes()).unwrap_or_else(|it| panic!("{it}\n{text}"));
        assert_eq!(opened.pack, pack, "{text}");
        assert_eq!((opened.format, opened.has_comments), (Format::Ron, false));
        assert!(formats::write(&pack, Format::Ron).unwrap().losses.is_empty());
    }
}

#[test]
fn the_case_of_names_means_nothing() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..300 {
        let mut level = any_level(rng);
        (level.title, level.author, level.notes) = Default::default();
        let pack = Pack::new(vec![level; rng.usize(1..=2)]);
        for text in [to_ron(&pack).to_lowercase(), to_ron(&pack).to_uppercase()] {
            assert_eq!(formats::read(text.as_bytes()).unwrap().pack, pack, "{text}");
        }
    }
}

#[test]
fn only_rules_and_board_are_required() {
    let opened = formats::read(b"// mine\n(rules: Mayan, board: [\"r . g\"])").unwrap();
    assert_eq!(opened.pack, crate::support::level(Game::Mayan, "R.G").into());
    assert!(opened.has_comments);
}
