//! `satscope check`, run as people and scripts run it.

#![cfg(feature = "app")]

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const SCENE: &str = include_str!("fixtures/formats/scene.json");
const LOG: &str = include_str!("fixtures/formats/log.jsonl");

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_satscope"));
    command.arg("check").args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn check(arguments: &[&str], input: &str) -> Run {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code().unwrap(), output: text(done.stdout), errors: text(done.stderr) }
}

fn answers(run: &Run) -> Vec<Value> {
    run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_whole_answer() {
    let scene = r#"{"name": "near", "a": {"center": [0, 0], "size": [2, 2]}, "b": {"points": [[3, 0], [5, -1], [5, 1]]}, "motion": [-4, 0]}"#;
    let answer = &answers(&check(&["--json"], scene))[0];
    let wanted = json!({
        "name": "near", "line": 1, "relation": "apart", "expect_met": null,
        "within_rounding": false, "within_f32_rounding": false,
        "a": {"corners": [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]},
        "crossings": [], "distance": 2.0, "closest_points": {"a": [1.0, 0.0], "b": [3.0, 0.0]},
        "depth": 0.0, "mtv": null, "a_contains_b": false, "b_contains_a": false,
        "overlap": {"points": [], "area": 0.0, "iou": 0.0}, "first_contact": 0.5, "contact_normal": [1.0, 0.0],
        "methods": {
            "sat": false, "vertex_projection": null, "no_corner_axis": null, "as_if_convex": null, "deepest_piece": null,
            "vertex_inside": false, "vertex_and_edge": false,
            "bounding_box": false, "sat_f32": false, "sat_f64": false,
        },
    });
    for (name, value) in wanted.as_object().unwrap() {
        assert_eq!(answer.get(name), Some(value), "{name}");
    }
    let axis = json!({"owner": "a", "direction": [1.0, 0.0], "a": [-1.0, 1.0], "b": [3.0, 5.0], "separation": 2.0});
    assert_eq!(answer["axes"][0], axis);
    let vertex = json!({"owner": "b", "point": [3.0, 0.0], "location": "outside", "crosses": [2.0, -4.0, 2.0, 8.0]});
    assert_eq!(answer["vertices"][4], vertex);
}

#[test]
fn the_report_says_which_method_is_wrong_and_why() {
    let run = check(&["-"], "((0, 0), (8, 1), 0)\n((0, 0), (8, 1), 90)");
    assert_eq!(run.status, 0);
    assert!(run.output.starts_with("Overlapping: depth 4.5"));
    assert!(run.output.lines().any(|line| line.starts_with("Corner inside") && line.contains("Wrong: No corner")));
    assert!(run.output.contains("Read as OpenCV rotated rectangles."));
}

#[test]
fn a_log_is_summed_up_with_its_mismatches() {
    let run = check(&["tests/fixtures/formats/log.jsonl"], "");
    assert_eq!((run.status, &*run.errors), (1, ""));
    assert!(run.output.starts_with("Line 2 (plus): Mismatch"));
    assert!(run.output.contains("3 pairs: 1 apart, 1 touching, 1 overlapping.\n1 mismatch among the 2"));
}

#[test]
fn a_bad_line_is_reported_and_the_others_are_answered() {
    let run = check(&["--json"], &format!("{LOG}oops\n{LOG}"));
    let lines: Vec<_> = answers(&run).iter().map(|answer| answer["line"].as_u64().unwrap()).collect();
    assert_eq!((run.status, lines), (2, vec![1, 2, 3, 5, 6, 7]));
    assert!(run.errors.contains("Line 4, column 1"));
}

#[test]
fn bad_input_exits_2_with_its_cause() {
    let cases = [
        (&[][..], "", "empty"),
        (&[], "((0, 0), (1, 1), 0)", "only one shape"),
        (&[], "[[4,2],[9,2],[4,7],[9,7]] POINT (0 0)", "--hull"),
        (&["absent.json"], "", "absent.json: There is no such file"),
        (&["--convention", "guess"], "", "opencv"),
    ];
    for (arguments, input, cause) in cases {
        let run = check(arguments, input);
        assert_eq!((run.status, &*run.output), (2, ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn five_bare_numbers_are_shown_under_each_convention() {
    let text = "0 0 2 2 0\n3 0 2 2 0";
    let run = check(&[], text);
    let row = |name| run.errors.lines().find(|line| line.trim_start().starts_with(name)).unwrap();
    assert_eq!(run.status, 2);
    assert!(row("opencv").contains("Apart") && row("box2d").contains("Overlapping  IoU 0.143"), "{}", run.errors);
    for name in ["opencv", "detectron2", "cxcywhr", "mmrotate", "ultralytics", "box2d", "Parry", "macroquad", "canvas"]
    {
        assert_eq!(check(&["--convention", name], text).status, 0, "{name}");
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let named = SCENE.replace("corner in the side", r"\u001b[2J\u009b\u202e").replace("overlapping", "apart");
    for (arguments, input) in
        [(&[][..], &*named), (&["--json"], &named), (&[], &named.repeat(2)), (&[], "(1, \u{1b}[2J)"), (&["\u{1b}"], "")]
    {
        let run = check(arguments, input);
        let printed = run.output + &run.errors;
        assert!(!printed.is_empty() && !printed.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{printed:?}");
    }
}

#[test]
fn a_pair_is_answered_before_the_next_comes_and_a_closed_pipe_is_no_error() {
    let mut child = start(&["--json"]);
    let (mut input, line) = (child.stdin.take().unwrap(), LOG.lines().next().unwrap());
    writeln!(input, "{line}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains(r#""relation":"touching""#));
    while writeln!(input, "{line}").is_ok() {}
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn one_cause_is_reported_once_with_its_count() {
    for arguments in [&[][..], &["--json"]] {
        let run = check(arguments, &format!("{LOG}{}", "oops\n".repeat(500)));
        let [first, count] = run.errors.lines().collect::<Vec<_>>()[..] else { panic!("{}", run.errors) };
        assert!(first.contains("Line 4, column 1") && count.ends_with("line 4 comes 499 more times."), "{count}");
    }
}

#[test]
fn a_program_that_waits_hears_of_each_bad_line_and_of_unread_answers() {
    let mut child = start(&["--json"]);
    let (mut input, mut errors) = (child.stdin.take().unwrap(), BufReader::new(child.stderr.take().unwrap()).lines());
    let scene = r#"{"a": {"points": [[0, 0]]}, "b": {"points": [[1, 0]]}, "mtv": [1, 0]}"#;
    for (line, reply) in [(scene, "mtv"), ("oops", "Line 2"), ("oops", "Line 3")] {
        input.write_all(format!("{line}\n").as_bytes()).unwrap();
        assert!(errors.next().unwrap().unwrap().contains(reply));
    }
    drop(input);
    assert_eq!((errors.count(), child.wait().unwrap().code()), (0, Some(2)));
}
