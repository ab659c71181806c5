//! Pairs of the kinds that other libraries have been reported to get wrong, with stored answers.

use crate::promises::{Case, assert_near};
use satscope::Shape;
use satscope::glam::{DVec2, dvec2};
use serde_json::Value;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn point(value: &Value) -> DVec2 {
    dvec2(number(&value[0]), number(&value[1]))
}

fn shape(value: &Value) -> Shape {
    match value["points"].as_array() {
        Some(points) => Shape::polygon(&points.iter().map(point).collect::<Vec<_>>()),
        None => Shape::rectangle(point(&value["center"]), point(&value["size"]), number(&value["angle"])),
    }
    .unwrap()
}

#[test]
fn every_pair_gets_its_stored_answer() {
    let lines: Vec<&str> = include_str!("../fixtures/reported-pairs.jsonl").lines().collect();
    assert!(!lines.is_empty());
    for line in lines {
        let pair: Value = serde_json::from_str(line).unwrap();
        let (a, b, stored) = (&shape(&pair["a"]), &shape(&pair["b"]), &pair["truth"]);
        let case = Case::new(a, b);
        case.check_all_at_rest();
        assert_eq!(format!("{:?}", satscope::relation(a, b)).to_lowercase(), stored["relation"]);
        assert_eq!(satscope::contains(a, b), stored["a_contains_b"]);
        assert_eq!(satscope::contains(b, a), stored["b_contains_a"]);
        let overlap = satscope::overlap(a, b);
        let area_slack = case.slack * case.truth.a.perimeter().min(case.truth.b.perimeter());
        for (key, got, slack) in [
            ("distance", satscope::gap(a, b).map_or(0.0, |gap| gap.distance), case.slack),
            ("depth", satscope::push(a, b).map_or(0.0, |push| push.depth), case.slack),
            ("area", overlap.area, area_slack),
            ("iou", overlap.iou, 4.0 * area_slack / (a.area() + b.area() - overlap.area)),
        ] {
            assert_near(&format!("{key} of {}", pair["name"]), got, number(&stored[key]), slack);
        }
    }
}
