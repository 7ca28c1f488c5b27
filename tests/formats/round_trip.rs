//! Writing and then reading gives the level back, or the loss was reported.

use crate::support::mechanics::{random_layered_level, random_rules};
use crate::support::{pick, random_level, random_line};
use crate::{AWKWARD_TEXTS, open};
use fastrand::Rng;
use rensa::board::{Colour, Layer, Piece, Size};
use rensa::formats::{self, Format};
use rensa::level::{Level, Pack};
use rensa::rules::{Game, Goal, MoveLimit, Scoring, Target};
use rensa::trace::Trace;

fn home_game(format: Format) -> Game {
    match format {
        Format::Puyo => Game::Puyo,
        Format::Mayan => Game::Mayan,
        Format::VexedIni | Format::VexedVxl => Game::Vexed,
        Format::Panel => Game::Panel,
        Format::Tatham => {
            let mut rules = Game::SameGame.rules();
            rules.scoring = Scoring::Squares(2);
            Game::Custom(rules)
        }
        _ => Game::Tsu,
    }
}

/// Mostly a level that the format was made for, and often one with nothing that it could lose.
fn level_for(rng: &mut Rng, format: Format) -> Level {
    let game = if rng.u8(..8) == 0 { random_rules(rng) } else { home_game(format) };
    let odd_size = Size::clamped(rng.usize(5..=7), rng.usize(5..=14));
    let size = game.usual_size().filter(|_| rng.u8(..8) > 0).unwrap_or(odd_size);
    let make = if rng.u8(..3) == 0 { random_layered_level } else { random_level };
    let mut level = make(rng, game, size, 4);
    let colours = [Colour::Purple, Colour::Yellow, Colour::Blue, Colour::Blue, Colour::Brown];
    let blue = pick(rng, &colours).into();
    level.board =
        level.board.map(|_, it| if it == Piece::Colour(Colour::Blue) { blue } else { it });
    level.solution = random_line(rng, &level);
    if rng.bool() {
        level.title = pick(rng, AWKWARD_TEXTS).into();
        level.notes = pick(rng, AWKWARD_TEXTS).into();
        level.author = pick(rng, AWKWARD_TEXTS).into();
        return level;
    }
    level.idle_swaps = true;
    if !matches!(format, Format::Ips | Format::Pon2) {
        level.goal = (format == Format::Puyop).then_some(Goal::Free);
        level.more_goals.clear();
    }
    if !matches!(format, Format::Mayan | Format::Panel) {
        level.moves = MoveLimit::Any;
    }
    if matches!(
        format,
        Format::Text
            | Format::Csv
            | Format::Mayan
            | Format::Panel
            | Format::PuyoNexus
            | Format::Tatham
    ) {
        (level.solution, level.queue) = Default::default();
    }
    level
}

fn assert_kept_or_named(was: &Level, now: &Level, losses: &[String], text: &str) {
    let is_named = |part: &str| losses.iter().any(|loss| loss.starts_with(&format!("the {part}")));
    let is_recoloured = is_named("choice of colours");
    let goal = |level: &Level| {
        level.goal_in_force().filter(|&it| it != Goal::ClearOf(Target::All) && it != Goal::Clear)
    };
    let has_same = |layer| was.layers.cells(layer).eq(now.layers.cells(layer));
    let parts = [
        ("title", was.title.is_empty() || was.title == now.title),
        ("author", was.author.is_empty() || was.author == now.author),
        ("notes", was.notes == now.notes),
        ("rules", was.rules() == now.rules()),
        ("board size", was.board.size() == now.board.size()),
        ("goal", is_recoloured || goal(was) == goal(now)),
        ("move limit", was.moves == now.moves),
        ("ban on idle swaps", was.idle_swaps == now.idle_swaps),
        ("further goals", was.more_goals == now.more_goals),
        ("pins", has_same(Layer::Pin)),
        ("ice", has_same(Layer::Ice)),
        ("tiles", has_same(Layer::Tile)),
        ("refill", was.refill == now.refill),
        ("queue", is_recoloured || was.queue == now.queue),
        ("solution", was.solution == now.solution),
    ];
    for (part, is_kept) in parts {
        assert!(is_kept || is_named(part), "the {part} is lost unreported:\n{was:?}\n{text}");
    }
    // A game ID cannot have floating pieces.
    let board = if is_named("cells") { was.board.settled() } else { was.board.clone() };
    assert!(board.filled().all(|(pos, _)| now.board.get(pos).is_some()), "{text}");
    assert!(
        is_recoloured || board == now.board.resized(was.board.size()) || is_named("board size"),
        "{text}"
    );
    // New colours leave the puzzle as it was.
    if losses.iter().all(|loss| loss.starts_with("the choice of colours")) {
        let play = |level| Trace::record_playable(level, &was.solution).0;
        let (before, after) = (play(was), play(now));
        assert_eq!(
            (before.status(), before.frames().len()),
            (after.status(), after.frames().len())
        );
    }
}

#[test]
fn every_format_keeps_a_level_or_names_the_loss() {
    for &format in Format::WRITABLE {
        let rng = &mut Rng::with_seed(4);
        let mut whole = 0;
        for _ in 0..400 {
            let mut pack =
                Pack::new((0..pick(rng, &[1, 1, 2])).map(|_| level_for(rng, format)).collect());
            if rng.u8(..4) == 0 {
                [pack.title, pack.author, pack.notes] =
                    [(); 3].map(|()| pick(rng, AWKWARD_TEXTS).into());
            }
            let Ok(written) = formats::write(&pack, format) else { continue };
            let opened = open(&written.text);
            let is_plain_rows = matches!(format, Format::Puyo | Format::Csv);
            assert_eq!(opened.format, if is_plain_rows { Format::Text } else { format });
            assert_eq!(opened.pack.levels.len(), pack.levels.len(), "{}", written.text);
            for (was, now) in pack.levels.iter().zip(&opened.pack.levels) {
                if !written.warnings.is_empty() {
                    // The board may have been settled or moved, and plays the same.
                    let outcome = |level: &Level| {
                        Trace::record_playable(level, &level.solution)
                            .0
                            .last()
                            .board()
                            .filled()
                            .filter(|it| it.1.can_clear())
                            .count()
                    };
                    assert!(
                        now.solution.is_empty()
                            || (&was.layers, &was.refill) != (&now.layers, &now.refill)
                            || was.more_goals != now.more_goals
                            || was.rules() != now.rules()
                            || was.moves != now.moves
                            || was.goal != now.goal
                            || outcome(was) == outcome(now),
                        "{was:?}"
                    );
                    continue;
                }
                let losses: Vec<_> = written.losses.iter().map(ToString::to_string).collect();
                assert_kept_or_named(was, now, &losses, &written.text);
            }
            whole += usize::from(written.losses.is_empty());
        }
        assert!(whole >= 10, "{format} kept only {whole} packs whole");
    }
}

#[test]
fn no_title_breaks_the_lines_that_the_vexed_games_expect() {
    for text in AWKWARD_TEXTS {
        let mut pack = Pack::from(Level::blank(Game::Vexed));
        for field in [&mut pack.author, &mut pack.notes, &mut pack.levels[0].title] {
            *field = text.to_string();
        }
        let [ini, vxl] =
            [Format::VexedIni, Format::VexedVxl].map(|it| formats::write(&pack, it).unwrap().text);
        assert!(ini.is_ascii() && vxl.is_ascii());
        assert_eq!((ini.lines().count(), vxl.lines().count()), (11, 4));
        assert_eq!(vxl.lines().last().unwrap().split(';').count(), 4);
    }
}
