//! The bots, and the packed engine that they play on.

use crate::casual::level;
use crate::support::casual::random_casual_level;
use fastrand::Rng;
use rensa::formats;
use rensa::level::Level;
use rensa::rules::{Game, MoveLimit};
use rensa::simulate::{Bot, Report, Request, Tweak, play_once, simulate, tune};
use rensa::trace::{Position, Status};

fn request(bot: Bot, games: usize) -> Request {
    let mut request = Request::default();
    (request.bot, request.games) = (bot, games);
    request
}

fn run(level: &Level, request: &Request) -> Report {
    simulate(level, request, |_| true)
}

fn reds() -> Level {
    let rows = ["??????"; 6];
    level(&format!(
        "rules: Casual, size: (6, 6), goal: CountTotal(AtLeast(14), Colour(Red)), moves: AtMost(6), board: {rows:?}"
    ))
}

#[test]
fn the_packed_engine_plays_the_same_games_as_the_plain_rules() {
    let (mut rng, mut moves, mut wins) = (Rng::with_seed(31), 0, 0);
    for round in 0..150 {
        let level = random_casual_level(&mut rng, Game::Match3);
        let mut request = request([Bot::Random, Bot::Greedy][round % 2], 2);
        if round % 25 == 0 {
            (request.bot, request.games, request.extra_moves) = (Bot::Lookahead, 1, 0);
        }
        let packed = run(&level, &request);
        request.plain = true;
        assert_eq!(packed, run(&level, &request), "{}", formats::to_ron(&level.into()));
        moves += packed.games.iter().map(|game| game.line.len()).sum::<usize>();
        wins += packed.win_rate().wins;
    }
    assert!(moves > 500 && wins > 10, "{moves} {wins}");
}

#[test]
fn a_game_replays_from_its_seed_on_any_number_of_threads() {
    let (mut level, mut request) = (reds(), request(Bot::Greedy, 70));
    request.threads = Some(1);
    let report = run(&level, &request);
    request.threads = Some(3);
    assert_eq!(report, run(&level, &request));
    assert_eq!(report.wins_by_moves().last(), Some(&report.win_rate().wins));
    for is_won in [true, false] {
        let game = report.typical(is_won).unwrap();
        level.seed = game.seed;
        let end = Position::after(&level, &game.line[..game.line.len().min(6)]).unwrap();
        assert_eq!(end.status() == Status::Solved, is_won);
    }
    level.moves = MoveLimit::AtMost(9);
    assert_eq!(run(&level, &request).win_rate(), report.win_rate_within(9));
}

#[test]
fn better_bots_win_more() {
    let wins = Bot::ALL.map(|bot| run(&reds(), &request(bot, 80)).win_rate().wins);
    assert!(wins[0] < wins[1] && wins[1] < wins[2], "{wins:?}");
}

#[test]
fn no_bot_sees_what_is_still_to_come() {
    let with_refill = |lists: [&str; 4]| {
        level(&format!(
            r#"rules: Casual, size: (4, 4), goal: CountTotal(AtLeast(9), Colour(Purple)), moves: AtMost(1),
            board: ["GBGG", "BYBY", "YBYB", "RRGR"], refill: {lists:?}"#
        ))
    };
    for bot in Bot::ALL {
        let rich = with_refill(["PPP", "PPP", "PPP", ""]);
        let other = with_refill(["", "PPP", "PPP", "PPP"]);
        assert_eq!(play_once(&rich, bot), play_once(&other, bot));
    }
}

#[test]
fn tuning_comes_nearer_to_the_wanted_rate() {
    let (level, request) = (reds(), request(Bot::Random, 200));
    let before = run(&level, &request).win_rate().share();
    let found = tune(&level, 0.9, &request, |_, _| true).unwrap();
    assert!(found.iter().any(|it| matches!(it.tweak, Tweak::Moves(7..))), "{found:?}");
    let after = run(&found[0].tweak.applied_to(&level), &request).win_rate().share();
    assert!((after - 0.9).abs() < (before - 0.9).abs() / 2.0, "{before} {after}");
}

#[test]
fn a_goal_that_another_implies_hardly_changes_the_win_rate() {
    let text = r##"Level(rules: Casual, size: (7, 7), moves: AtMost(16), goal: ClearLayer(Tile),
        board: ["???????", "???????", "???????", "???????", "???????", "???????", "???????"],
        tiles: [".#####.", ".......", ".#####.", "......."], ice: [".#.#.#.", ".......", "..#.#..", "......."])"##;
    let mut level = formats::read(text.as_bytes()).unwrap().pack.levels.remove(0);
    let percent = |level: &Level| run(level, &request(Bot::Greedy, 400)).win_rate().percent();
    let alone = percent(&level);
    level.more_goals.push(rensa::rules::Goal::ClearLayer(rensa::board::Layer::Ice));
    assert!(
        (10..90).contains(&alone) && percent(&level) < alone + 6,
        "{alone}, {}",
        percent(&level)
    );
}
