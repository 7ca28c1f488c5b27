use crate::support::level;
use crate::{broken_fuse, oracle, small_levels};
use rensa::advise::{LevelAnalysis, Limits, Severity, analyse, difficulty, solutions};
use rensa::level::Level;
use rensa::rules::{Game, Move, MoveLimit};
use rensa::solve::{Monitor, Options};

fn analysed(level: &Level, on_stage: impl FnMut(&LevelAnalysis)) -> LevelAnalysis {
    analyse(level, &Options::default(), &Monitor::default(), on_stage)
}

#[test]
fn one_analysis_gives_the_answers_of_the_separate_questions() {
    for level in small_levels(20, 600, 3) {
        let analysis = analysed(&level, |_| ());
        assert_eq!(analysis.assessment.unwrap().standing, oracle::standing(&level), "{level:?}");
        assert_eq!(analysis.solutions.unwrap(), solutions(&level, &Limits::default()), "{level:?}");
        let is_rated = difficulty(&level, &Limits::default()).is_some();
        assert_eq!(analysis.difficulty.is_some(), is_rated, "{level:?}");
    }
}

#[test]
fn the_main_search_is_reported_before_the_count() {
    let (level, mut verdicts) = (level(Game::Mayan, "RR.R."), Vec::new());
    analysed(&level, |stage| verdicts.push(stage.verdict(&level).map(|it| it.to_string())));
    verdicts.dedup();
    let expected = [None, Some("solvable in 1 move"), Some("one solution, 1 move")];
    assert_eq!(verdicts.iter().map(Option::as_deref).collect::<Vec<_>>(), expected);
}

#[test]
fn a_summary_has_its_words_and_its_severity() {
    let summary = |level: &Level| {
        let verdict = analysed(level, |_| ()).summary(level).unwrap();
        (verdict.to_string(), verdict.severity())
    };
    assert_eq!(summary(&broken_fuse()), ("6 of 10 links".into(), Severity::Warning));
    let mut level = level(Game::Mayan, "RR.R.");
    level.moves = MoveLimit::Exactly(2);
    assert_eq!(summary(&level), ("shortcut in 1".into(), Severity::Warning));
    level.solution = vec![Move::Right(3, 0)];
    assert_eq!(summary(&level), ("stored solution broken".into(), Severity::Error));
}
