//! Boards read from pictures.

use crate::desktop_games;
use crate::program::rensa_in;
use crate::scoring::{self, Harm, Score};
use crate::skins::{self, Screen, Skin};
use crate::support::{self, board, level};
use fastrand::Rng;
use rensa::board::{Board, Colour, Piece, Pos, Size};
use rensa::level::Level;
use rensa::picture::Palette;
use rensa::picture::bitmap::Pixels;
use rensa::picture::export::{Options, Subject, pixels};
use rensa::picture::screenshot::{Field, Reading, Rect, ScreenshotError, read};
use rensa::rules::Game;

fn boards(picture: &Pixels, game: Game) -> Vec<Board> {
    read(picture, game.into()).unwrap_or_default().iter().map(|it| it.level().board).collect()
}

fn assert_good(samples: &[scoring::Sample]) {
    for harm in Harm::ALL {
        let mut score = Score::default();
        samples.iter().for_each(|sample| score.add(&harm.apply(sample)));
        let is_good = 100 * score.wrong <= score.cells && 10 * score.found >= 9 * score.fields;
        assert!(is_good, "{harm:?}: {score:?}");
    }
}

#[test]
fn made_up_games_are_found_and_read_in_any_copy() {
    assert_good(&(0..6).map(scoring::made_up).collect::<Vec<_>>());
}

#[test]
fn games_in_any_skin_frame_and_size_are_read_right_or_in_doubt() {
    let mut score = Score::default();
    (0..10).for_each(|seed| score.add(&desktop_games::made_up(seed)));
    assert!(
        score.right >= 9 && score.misread == 0 && 100 * score.wrong <= score.cells,
        "{score:?}"
    );
}

#[test]
fn a_grid_that_is_misplaced_is_called_poor() {
    for seed in 0..12 {
        let scoring::Sample { picture, game, fields } = desktop_games::made_up(seed);
        let Field { rect, size } = fields[0].0;
        let size = Size::clamped(size.width() + 1, size.height() - 1);
        assert!(Reading::new(&picture, Field { rect, size }, game).is_poor(), "{seed}");
    }
}

#[test]
fn our_own_pictures_keep_their_layers() {
    let file = r###"Level(rules: Match3, board: ["RGBY", "GBYR", "BYRG"],
        ice: ["#...", ".#..", "...#"], pins: ["..#.", "....", "#..."], tiles: ["##..", "....", "#.#."])"###;
    let level = rensa::formats::read(file.as_bytes()).unwrap().pack.levels.remove(0);
    let drawn = |palette| {
        pixels(Subject::Frame(&level, &[], 0), &Options { palette, ..Options::default() })
    };
    let earlier = Pixels::decode(include_bytes!("../fixtures/pictures/layers-0.1.png"));
    for picture in [drawn(Palette::DARK).unwrap(), drawn(Palette::LIGHT).unwrap(), earlier.unwrap()]
    {
        assert_eq!(
            read(&picture, Game::Match3.into()).unwrap()[0].level().playfield(),
            level.playfield()
        );
    }
}

#[test]
#[ignore = "reads the shared data"]
fn shared_screenshots_are_found_and_read_in_any_copy() {
    assert_good(&scoring::real());
}

#[test]
#[ignore = "reads the shared data"]
fn shared_dark_field_is_not_taken_for_an_empty_one_of_ours() {
    let bytes = std::fs::read(support::data::path("reading/arcade-field7.png")).unwrap();
    let field = Field { rect: Rect::new([208.0, 16.0, 96.0, 192.0]), size: Size::clamped(6, 12) };
    let reading = Reading::new(&Pixels::decode(&bytes).unwrap(), field, Game::Tsu);
    assert_eq!(reading.board.filled().count(), 16);
}

#[test]
fn our_own_pictures_read_back_exactly() {
    let rng = &mut Rng::with_seed(3);
    let pieces = [&Colour::ALL.map(Piece::from)[..], &Piece::COLOURLESS].concat();
    for round in 0..24 {
        let game = support::pick(rng, &Game::PRESETS[..Game::PRESETS.len() - 1]);
        let any_size = Size::clamped(rng.usize(1..12), rng.usize(2..12));
        let size = game.usual_size().filter(|_| rng.bool()).unwrap_or(any_size);
        let mut level = support::random_level(rng, game, size, 3);
        let density = rng.f32();
        level.board = Board::from_fn(size, |pos| {
            (pos == Pos::default() || rng.f32() < density).then(|| support::pick(rng, &pieces))
        });
        level.title = "A title".to_owned();
        let options = Options {
            scale: support::pick(rng, &[0.5, 1.0, 1.3]),
            palette: if rng.bool() { Palette::DARK } else { Palette::LIGHT }
                .with_plain_pieces(round % 3 == 0),
            numbers: rng.bool(),
            captions: rng.bool(),
            clear: round % 4 == 0,
            ..Options::default()
        };
        let picture = pixels(Subject::Frame(&level, &[], 0), &options).unwrap();
        let rows: Vec<_> = boards(&picture, game).iter().map(Board::rows).collect();
        assert_eq!(rows, [level.board.rows()], "{game} {options:?}");
    }
}

#[test]
fn the_first_releases_pictures_read_back() {
    let dark = &include_bytes!("../fixtures/pictures/rensa-0.1-dark.png")[..];
    for picture in [dark, include_bytes!("../fixtures/pictures/rensa-0.1-light.png")] {
        let read = boards(&Pixels::decode(picture).unwrap(), Game::Mayan);
        assert_eq!(read[0].trimmed_rows(), ["*HX#..", "CMLTWN", "RGBYPO"]);
    }
}

#[test]
fn our_own_sheets_and_spoilt_copies_read_back_too() {
    let levels = ["RG...", "..B.. .YBP.", "*H#X. OOCMW"].map(|rows| level(Game::Mayan, rows));
    let sheet = pixels(Subject::Pack(&levels), &Options::default()).unwrap();
    assert_eq!(boards(&sheet, Game::Mayan), levels.map(|it| it.board));

    let level = level(Game::Tsu, support::LONG_FUSE);
    let picture = pixels(Subject::Frame(&level, &[], 0), &Options::default()).unwrap();
    let scaled = skins::resampled(&picture, Rect::of(&picture), 0.83);
    for copy in [Pixels::decode(&skins::jpeg(&picture, 70)).unwrap(), scaled] {
        assert_eq!(boards(&copy, Game::Tsu), std::slice::from_ref(&level.board));
    }
}

/// The screenshot of the manual: a chain with a mistake in it, and a pair on its way down.
pub fn game_in_progress() -> (Pixels, Board) {
    let board = board("G..... RBP... RGBY.. RGBY.. RGBYP*").resized(Size::clamped(6, 12));
    let mut screen = Screen::new(Skin::Jelly, 480, 480, &mut Rng::with_seed(5));
    let field = screen.field(&board, [130.0, 36.0], [36.0, 34.0]);
    screen.game_in_progress(field, &board, 5);
    (screen.pixels, board)
}

#[test]
fn a_falling_pair_is_left_out_in_doubt_and_corrections_settle_it() {
    let (picture, board) = game_in_progress();
    let [mut reading] =
        <[Reading; 1]>::try_from(read(&picture, Game::Tsu.into()).unwrap()).unwrap();
    assert_eq!(reading.board.rows(), board.rows());
    assert_eq!(reading.level().board.size(), Size::clamped(6, 13));
    assert!(reading.doubtful.contains(&Pos::new(5, 10)), "{:?}", reading.doubtful);

    let reds = reading.alike(Pos::new(0, 0));
    assert_eq!(reds, [(0, 0), (0, 1), (0, 2), (0, 3)].map(|(x, y)| Pos::new(x, y)));
    reading.correct(&reds, Some(Piece::Iron));
    reading.correct(&[Pos::new(5, 10)], None);
    assert_eq!(reading.board.get(Pos::new(0, 3)), Some(Piece::Iron));
    assert!(!reading.doubtful.contains(&Pos::new(5, 10)));
}

#[test]
fn pieces_rest_on_walls_and_walls_on_nothing() {
    let board = board(
        "########## #R......G# ###....### #..B..Y..# #.###.##.# #........# #G.R.B.Y.# ##########",
    );
    let mut screen = Screen::new(Skin::Gems, 480, 400, &mut Rng::with_seed(1));
    let field = screen.field(&board, [60.0, 50.0], [34.0, 34.0]);
    assert_eq!(Reading::new(&screen.pixels, field, Game::Vexed).board.rows(), board.rows());
    assert_eq!(boards(&screen.pixels, Game::Vexed), [board]);
}

#[test]
fn pictures_of_other_things_have_no_board() {
    let rng = &mut Rng::with_seed(2);
    let flat = |width, height| Pixels { width, height, rgba: vec![200; 4 * width * height] };
    let noise = Pixels { rgba: (0..4 * 200 * 200).map(|_| rng.u8(..)).collect(), ..flat(200, 200) };
    let scenery = Screen::new(Skin::Jelly, 400, 300, rng).pixels;
    let mut chequer = Screen::new(Skin::Gems, 400, 300, rng);
    chequer.field(&Board::new(Size::clamped(8, 8)), [40.0, 20.0], [30.0, 30.0]);
    for picture in
        [flat(1, 1), flat(3000, 1), flat(2, 900), flat(300, 200), noise, scenery, chequer.pixels]
    {
        for game in [Game::Tsu, Game::Mayan, Game::Vexed] {
            assert_eq!(
                read(&picture, game.into()),
                Err(ScreenshotError::NoBoard),
                "{}",
                picture.width
            );
        }
    }
}

#[test]
fn convert_reads_a_picture_and_refuses_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (picture, board) = game_in_progress();
    let (png, jpeg) = (picture.to_png().unwrap(), skins::jpeg(&picture, 80));
    let mut huge = jpeg.clone();
    let header = huge.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    huge[header + 5..header + 9].fill(0x7f);
    let empty = Screen::new(Skin::Jelly, 90, 90, &mut Rng::with_seed(1)).pixels.to_png().unwrap();
    let files = [
        ("a.png", &png[..]),
        ("a.jpg", &jpeg),
        ("cut.png", &png[..999]),
        ("cut.jpg", &jpeg[..4000]),
    ];
    for (name, bytes) in
        files.into_iter().chain([("huge.jpg", &huge[..]), ("empty.png", &empty), ("a.txt", b"RR")])
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let convert = |arguments: &str| rensa_in(folder.path(), &format!("convert {arguments}"), "");
    let expected = Level::new(Game::Tsu, board.resized(Size::clamped(6, 13)));
    for arguments in ["a.png", "a.jpg", "a.png --size 6x12", "a.jpg --crop 130,36,216,408"] {
        let ran = convert(&format!("{arguments} --rules tsu"));
        assert!(ran.err.contains("doubtful cells: ") && ran.err.contains("(5, 10)"), "{ran:?}");
        assert_eq!(
            rensa::formats::read(ran.fine().as_bytes()).unwrap().pack,
            expected.clone().into()
        );
    }
    for (arguments, cause) in [
        ("a.png", "--rules"),
        ("cut.png --rules tsu", "cut short"),
        ("cut.jpg --rules tsu", "cut short"),
        ("huge.jpg --rules tsu", "past the limit of 40 million"),
        ("empty.png --rules tsu", "no board was found"),
        ("a.png --rules tsu --crop 400,0,100,100", "outside the picture"),
        ("a.png --rules tsu --crop 0,0,10,10 --size 6x12", "less than 4 pixels"),
        ("a.png --rules tsu --crop 1,2,3", "such as"),
        ("a.png --rules tsu --size 6x40", "outside the limits"),
        ("a.txt --size 6x12", "need a picture"),
    ] {
        let message = convert(arguments).refused();
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn palettes_interlacing_and_both_kinds_of_jpeg_read_alike() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pictures/");
    for name in ["colour.png", "palette-interlaced.png", "baseline.jpg", "progressive.jpg"] {
        let picture = Pixels::decode(&std::fs::read(format!("{folder}{name}")).unwrap()).unwrap();
        let readings = read(&picture, Game::Mayan.into()).unwrap();
        assert_eq!(readings[0].level().board.trimmed_rows(), ["G....", "RB.Y.", "RRGBY"], "{name}");
    }
}
