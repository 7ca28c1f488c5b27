//! Exported pictures, decoded again.

use crate::support::{self, level};
use rensa::board::{Board, Colour, Piece, Size};
use rensa::level::Level;
use rensa::picture::Palette;
use rensa::picture::export::{ExportError, Kind, Options, Pixels, Subject, export, pixels};
use rensa::puyo::Firing;
use rensa::rules::{Game, Move};
use rensa::trace::{Event, Trace};
use std::ops::ControlFlow;

const CELL: usize = 32;
const MARGIN: usize = 12;
const LINE: &[Move] = &[Move::Right(4, 1), Move::Left(3, 0)];

fn puzzle() -> Level {
    level(Game::Mayan, "GG..B. RRGRP.")
}

fn bare() -> Options {
    Options {
        captions: false,
        palette: Palette::DARK.with_plain_pieces(true),
        ..Options::default()
    }
}

fn bytes(subject: Subject<'_>, kind: Kind, options: &Options) -> Vec<u8> {
    export(subject, kind, options, |_, _| ControlFlow::Continue(())).expect("a picture")
}

/// The board in a picture with no captions, if every cell is plainly empty or plainly one colour.
fn board_in(
    picture: &Pixels,
    size: Size,
    [left, top]: [usize; 2],
    palette: &Palette,
) -> Option<Board> {
    let mut board = Board::new(size);
    for pos in size.positions() {
        // Two points clear of the glyph: a piece on its way covers only one of them.
        let [upper, lower] = [[6, 6], [25, 25]].map(|[dx, dy]| {
            let x = left + MARGIN + pos.x * CELL + dx;
            let y = top + MARGIN + (size.height() - 1 - pos.y) * CELL + dy;
            picture.rgba.as_chunks::<4>().0[y * picture.width + x]
        });
        let is_empty = upper[3] == 0 || upper[..3] == palette.board.0;
        let piece =
            Colour::ALL.map(Piece::from).into_iter().find(|&it| palette.piece(it).0 == upper[..3]);
        if upper != lower || (!is_empty && piece.is_none()) {
            return None;
        }
        board.set(pos, piece);
    }
    Some(board)
}

/// Each picture that a viewer shows, with its delay.
fn decode_gif(bytes: &[u8]) -> Vec<(Pixels, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).expect("a GIF");
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut screen = Pixels { width, height, rgba: vec![0; 4 * width * height] };
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().expect("a frame") {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in
            frame.buffer.as_chunks::<4>().0.iter().enumerate().filter(|it| it.1[3] > 0)
        {
            screen.rgba.as_chunks_mut().0[(top + index / across) * width + left + index % across] =
                *pixel;
        }
        shown.push((screen.clone(), frame.delay));
        if frame.dispose == gif::DisposalMethod::Background {
            screen.rgba.fill(0);
        }
    }
    shown
}

/// The board of each frame; none for a match, whose pieces flash.
fn plain_boards(level: &Level) -> Vec<Option<Board>> {
    let trace = Trace::record(level, LINE).expect("a playable line");
    let frames = trace.frames().iter();
    frames.map(|it| (!matches!(it.event, Event::Match { .. })).then(|| it.board())).collect()
}

#[test]
fn a_gif_rests_on_the_boards_of_the_trace_in_order_and_moves_between_them() {
    let level = puzzle();
    let expected = plain_boards(&level);
    assert!(expected.contains(&None));
    for options in
        [bare(), Options { clear: true, palette: Palette::LIGHT.with_plain_pieces(true), ..bare() }]
    {
        let shown = decode_gif(&bytes(Subject::Line(&level, LINE), Kind::Gif, &options));
        let board = |(picture, _): &(Pixels, u16)| {
            board_in(picture, level.board.size(), [0, 0], &options.palette)
        };
        let (rests, motion): (Vec<_>, Vec<_>) = shown.iter().partition(|(_, delay)| *delay > 5);
        assert_eq!(rests.into_iter().map(board).collect::<Vec<_>>(), expected);
        assert!(motion.into_iter().filter(|it| board(it).is_none()).count() > expected.len());
    }
}

#[test]
fn a_png_shows_the_chosen_frame_and_equals_the_clipboards_pixels() {
    let level = puzzle();
    for (index, expected) in plain_boards(&level).into_iter().enumerate() {
        let subject = Subject::Frame(&level, LINE, index);
        let picture = Pixels::decode(&bytes(subject, Kind::Png, &bare())).unwrap();
        assert_eq!(board_in(&picture, level.board.size(), [0, 0], &Palette::DARK), expected);
        assert_eq!(picture, pixels(subject, &bare()).unwrap());
    }
}

#[test]
fn a_sheet_shows_each_level_in_reading_order() {
    let levels = ["R....", ".G...", "..B..", "...Y.", "....P"].map(|rows| level(Game::Mayan, rows));
    let sheet = pixels(Subject::Pack(&levels), &bare()).unwrap();
    let [width, height] = [5, 7].map(|cells| cells * CELL + 2 * MARGIN);
    let columns = sheet.width / width;
    for (index, level) in levels.iter().enumerate() {
        let corner = [index % columns * width, index / columns * height];
        assert_eq!(
            board_in(&sheet, level.board.size(), corner, &Palette::DARK).as_ref(),
            Some(&level.board)
        );
    }
}

#[test]
fn scale_background_and_numbers_take_effect() {
    let level = puzzle();
    let draw = |options| pixels(Subject::Frame(&level, LINE, 0), &options).unwrap();
    let plain = draw(bare());
    assert_eq!(draw(Options { scale: 2.0, ..bare() }).width, 2 * plain.width);
    assert_eq!((plain.rgba[3], draw(Options { clear: true, ..bare() }).rgba[3]), (255, 0));
    assert_ne!(draw(Options { numbers: true, ..bare() }), plain);
    assert!(draw(Options { scale: f32::NAN, ..bare() }).width > 0);
}

#[test]
fn a_title_stays_text_in_svg() {
    let mut level = Level::blank(Game::Vexed);
    level.title = "</text><a> & \0\u{ffff}連鎖".to_owned();
    let svg =
        String::from_utf8(bytes(Subject::Frame(&level, &[], 0), Kind::Svg, &Options::default()))
            .unwrap();
    assert!(svg.contains(">&lt;/text&gt;&lt;a&gt; &amp;   連鎖</text>"), "{svg}");
}

#[test]
fn an_unlit_chain_is_played_with_its_trigger_and_counted_on_the_field() {
    let level = support::level(rensa::rules::Game::Tsu, ".G.... .RG... .RG... .RG...");
    let svg = |subject| String::from_utf8(bytes(subject, Kind::Svg, &Options::default())).unwrap();
    let counter = rensa::tr!("caption-points-garbage", points = 360, garbage = 5);
    assert!(svg(Subject::Line(&level, &[])).contains(&counter));
    assert!(
        !svg(Subject::Frame(&level, &[], 4)).contains(&counter),
        "a still reads back as a board"
    );
}

#[test]
fn any_level_can_be_drawn() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let (game, size) =
            (support::random_game(rng), Size::clamped(rng.usize(1..8), rng.usize(1..8)));
        let mut level = support::random_level(rng, game, size, 3);
        level.title = "A title too long for any of these boards. ".repeat(3);
        let line = support::random_line(rng, &level);
        let options = Options {
            scale: 0.1 + rng.f32() / 3.0,
            numbers: true,
            clear: rng.bool(),
            ..Options::default()
        };
        let fired = Firing::unasked(&level).map(|it| it.trigger().record(&level));
        let frames = fired.unwrap_or_else(|| Trace::record(&level, &line).unwrap()).frames().len();
        let subject = Subject::Line(&level, &line);
        assert!(decode_gif(&bytes(subject, Kind::Gif, &options)).len() >= frames);
        let svg = String::from_utf8(bytes(subject, Kind::Svg, &options)).unwrap();
        assert_eq!(svg.matches("…</text>").count(), frames);
    }
}

#[test]
fn long_work_can_be_cancelled_and_huge_work_is_refused() {
    let level = puzzle();
    for kind in Kind::ALL {
        let until_third =
            |done, _| if done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let result = export(Subject::Line(&level, LINE), kind, &bare(), until_third);
        assert!(matches!(result, Err(ExportError::Cancelled)));
    }
    assert!(matches!(
        pixels(Subject::Pack(&vec![level; 5000]), &bare()),
        Err(ExportError::TooLarge { .. })
    ));
    assert!(matches!(pixels(Subject::Pack(&[]), &bare()), Err(ExportError::NoLevels)));
}

#[test]
fn an_svg_of_too_many_cells_is_refused_before_any_is_drawn() {
    let levels = vec![Level::new(Game::Mayan, Board::new(Size::clamped(32, 32))); 1000];
    let result = export(Subject::Pack(&levels), Kind::Svg, &bare(), |_, _| ControlFlow::Break(()));
    assert!(matches!(result, Err(ExportError::TooManyCells)));
}
