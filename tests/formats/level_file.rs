use crate::support::{pick, random_game, random_level, random_line};
use crate::{AWKWARD_TEXTS, fixture, open, rows, spelt};
use fastrand::Rng;
use rensa::board::{Colour, Size};
use rensa::formats::{self, Format, to_ron};
use rensa::level::{Level, Pack};
use rensa::rules::{Count, Game, Goal, Move, MoveLimit, Target};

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
fn the_names_that_ron_matches_by_itself_are_read_in_any_case() {
    let text = "Pack(levels: [Level(rules: Puyo, size: Some((2, 2)), goal: None, idle_swaps: false,
        properties: {\"a\": true}, board: [])])";
    for name in ["Pack", "Level", "Some", "None", "true", "false"] {
        let comment = format!("/* {} */ ", "é".repeat(200));
        let respelt = text.replace(name, &format!("{comment}{} {comment}", name.to_uppercase()));
        assert_eq!(open(&respelt).pack, open(text).pack, "{name}");
    }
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
fn case_is_forgiven_to_the_end_of_a_pack_of_the_longest_levels() {
    let (queue, solution) = ("\"RG\",".repeat(256), "drop(0, up),".repeat(999));
    let level =
        format!("level(rules: tsu, board: [\"R\"], queue: [{queue}], solution: [{solution}]),");
    let text = format!("pack(levels: [{}])", level.repeat(30));
    assert_eq!(rensa::formats::read(text.as_bytes()).unwrap().pack.levels.len(), 30);
}

#[test]
fn only_rules_and_board_are_required() {
    let opened = formats::read(b"// mine\n(rules: Mayan, board: [\"r . g\"])").unwrap();
    assert_eq!(opened.pack, crate::support::level(Game::Mayan, "R.G").into());
    assert!(opened.has_comments);
}

#[test]
fn files_of_version_1_keep_their_meaning_and_their_bytes() {
    for name in ["level_file/level-v1.ron", "level_file/pack-v1.ron"] {
        assert_eq!(to_ron(&open(&fixture(name)).pack), fixture(name));
    }
    let pack = open(&fixture("level_file/pack-v1.ron")).pack;
    assert_eq!((&*pack.author, &*pack.notes), ("The \"tests\"", "Two\nlines"));
    let [pairs, custom, blank] = &pack.levels[..] else { panic!("three levels") };
    let goal = Goal::ChainClear(Count::AtLeast(1), Target::Colour(Colour::Red));
    assert_eq!((pairs.goal, pairs.moves), (Some(goal), MoveLimit::AtMost(2)));
    assert_eq!(pairs.board.size(), Size::clamped(6, 13));
    assert_eq!(spelt(&pairs.queue), "GB, * 0 0 0 0 1 2, H 0 0 0 0 0 1, RR");
    assert_eq!((custom.board.size(), custom.idle_swaps), (Size::clamped(16, 3), false));
    assert_eq!(rows(custom), "RGBYPOCMLTWN*HX#");
    assert_eq!(*blank, Level::blank(Game::Puyo));
}

#[test]
fn names_are_mended_only_outside_strings_and_comments() {
    let text = "#![enable(implicit_some)]\n/* \" /* nested */ */ level(title: r#\"a \"b\" c\"#, \
                notes: \"mayan \\\" // x\", rules: mayan, goal: some(clear), board: [\"R\"])";
    let level = crate::only_level(text);
    assert_eq!((&*level.title, &*level.notes), ("a \"b\" c", "mayan \" // x"));
    assert_eq!((level.game, level.goal), (Game::Mayan, Some(Goal::Clear)));
}

#[test]
fn each_limit_is_reached_but_not_passed() {
    let level = |fields: String| format!("Level(rules: Tsu, {fields})");
    let with_row = |fields: String| level(format!("board: [\"R\"], {fields}"));
    let files: [(usize, &dyn Fn(usize) -> String); 6] = [
        (32, &|n| level(format!("board: [{}]", "\"R\",".repeat(n)))),
        (32, &|n| level(format!("board: [\"{}\"]", "R".repeat(n)))),
        (999, &|n| with_row(format!("moves: AtMost({n})"))),
        (999, &|n| with_row(format!("solution: [{}]", "Drop(0, Up),".repeat(n)))),
        (256, &|n| with_row(format!("queue: [{}]", "\"RG\",".repeat(n)))),
        (10_000, &|n| format!("Pack(levels: [{}])", (with_row(String::new()) + ",").repeat(n))),
    ];
    for (limit, file) in files {
        open(&file(limit));
        let error = formats::read(file(limit + 1).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(&format!("limit of {limit}")), "{error}");
    }
    let error = formats::read(&vec![b'.'; formats::MAX_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "it is larger than the limit of 32 MB");
}

#[test]
fn a_blank_that_could_be_a_cell_is_pointed_out() {
    let read = |rows: &str| open(&format!("Level(rules: Puyo, board: [{rows}])"));
    let squeezed = read(r#""GGGG", "RR  RR""#);
    assert_eq!(rows(&squeezed.pack.levels[0]), "GGGG/RRRR");
    let warning = "level 1: a blank in row 2 is no cell, so the board is 4 wide; \
                   write . for an empty cell";
    assert_eq!(squeezed.warnings, [warning]);
    for doubtful in [r#""R,R,,,R,R""#, r#""R R R""#, r#""  RR""#] {
        assert_eq!(read(doubtful).warnings.len(), 1, "{doubtful}");
    }
    for clear in [r#""R . G""#, r#""RGB RGB""#, r#""R,G,B""#, r#""ＲＧ""#] {
        assert_eq!(read(clear).warnings, [""; 0], "{clear}");
    }
}

#[test]
fn comments_are_noticed_anywhere_but_in_strings() {
    let has_comments = |title: &str, end: &str| {
        open(&format!("Level(title: {title}, rules: Puyo, board: []){end}")).has_comments
    };
    assert!(has_comments("\"\"", " // last") && has_comments("/* inner */ \"\"", ""));
    assert!(!has_comments("\"https://a/*\"", "") && !has_comments("r#\"\"//\"#", ""));
}
