use crate::program::rensa;
use crate::{PACK, SIX_LINKS, data};
use serde_json::json;

#[test]
fn solve_reports_each_level_and_exits_1_if_any_is_not_solved() {
    let ran = rensa("solve - --json", PACK);
    let [first, second] = &ran.json()[..] else { panic!("{ran:?}") };
    assert_eq!((ran.status, &*ran.err), (1, ""));
    assert_eq!((&first["title"], &first["verdict"]), (&json!("Gap"), &json!("solved")));
    assert_eq!(
        (&first["moves"], &first["chain"]),
        (&json!(["Right(0, 0)", "Left(3, 0)"]), &json!(1))
    );
    assert_eq!((&second["verdict"], &second["moves"]), (&json!("unsolvable"), &json!([])));
    assert!(first.get("score").is_none() && first.get("solutions").is_none());
    assert_eq!(rensa("solve - --level 2", PACK).out, "Level 2 \"Two [31m\": unsolvable\n");
}

#[test]
fn solve_can_shorten_count_and_forbid_idle_swaps() {
    let solve =
        |flags: &str| rensa(&format!("solve - --level 1 --json {flags}"), PACK).json().remove(0);
    let shortest = solve("--shortest");
    assert_eq!((&shortest["moves"], &shortest["shortest"]), (&json!(["Left(3, 0)"]), &json!(true)));
    let all = solve("--all --list 1");
    assert_eq!((&all["solutions"], &all["complete"]), (&json!(2), &json!(true)));
    assert_eq!(all["lines"], json!([all["moves"]]));
    assert_eq!(solve("--no-idle")["moves"], json!(["Right(1, 0)", "Right(0, 0)"]));
}

#[test]
fn solve_takes_links_and_rows_and_scores_where_the_game_does() {
    let link = rensa("solve ishikawapuyo.net/simu/pn.html?900_01__200 --json", "").json().remove(0);
    assert_eq!((&link["verdict"], &link["score"]), (&json!("solved"), &json!(40)));
    assert_eq!(rensa("solve -", SIX_LINKS).fine(), "Level 1: solved, chain 6\n");
    let as_vexed = rensa("solve - --rules vexed --json", "R.R..");
    assert_eq!((&as_vexed.json()[0]["moves"], &*as_vexed.err), (&json!(["Right(0, 0)"]), ""));
}

#[test]
fn a_limit_gives_the_verdict_unknown() {
    let hard = "30\n1 2 3 4 5 1 0\n3 4 5 1 2 3 0\n5 1 2 3 4 5 0\n2 3 4 5 1 2 0\n4 5 1 2 3 4 0\n";
    let ran = rensa("solve - --shortest --time-limit 0 --json", hard);
    assert_eq!((ran.status, &ran.json()[0]["verdict"]), (1, &json!("unknown")));
}

#[test]
fn judge_prints_exactly_the_contests_output() {
    let gap = "2\n1 0\n1 0\n0\n1 0\n0\n";
    assert_eq!(rensa("judge mayan", gap).fine(), "0 0 1\n3 0 -1\n");
    assert_eq!(rensa("judge mayan --no-idle --threads 2", gap).fine(), "1 0 1\n0 0 1\n");
    assert_eq!(rensa("judge mayan", "1 1 0 0 0 0 0").fine(), "-1\n");
    let board = format!("......\n......\n{}\n", SIX_LINKS.replace('/', "\n"));
    assert_eq!(rensa("judge puyo", &board).fine(), "6\n");
    assert!(rensa("judge puyo", SIX_LINKS).refused().contains("6 × 12"));
    assert!(rensa("judge puyo", &board.replace('Y', "X")).refused().contains("only R G B Y P"));
    assert!(rensa("judge mayan", &board).refused().contains("line 2, column 1"));
}

#[test]
#[ignore = "needs the shared data"]
fn shared_contest_inputs_get_their_answers() {
    for number in 1..=10 {
        let [input, answer] =
            ["in", "out"].map(|it| data::text(&format!("mayan/official/mayan{number}.{it}")));
        assert_eq!(rensa("judge mayan", &input).fine(), answer, "test {number}");
    }
    for record in data::records("puyo/judge.jsonl") {
        let answer = rensa("judge puyo", record["input"].as_str().unwrap()).fine();
        assert_eq!(answer, format!("{}\n", record["chain"]));
    }
}
