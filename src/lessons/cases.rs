//! The Cases menu. Each file's `expect` makes it a test fixture too.

use super::embedded_scene;
use crate::scene::Scene;
use crate::wording::{Message, msg};

pub struct Case {
    /// The id of its heading in the menu.
    pub group: &'static str,
    id: &'static str,
    json: &'static str,
}

macro_rules! cases {
    ($($group:literal: [$($id:literal),* $(,)?])*) => {
        &[$($(Case { group: $group, id: $id, json: include_str!(concat!("../../assets/cases/", $id, ".json")) },)*)*]
    };
}

/// The first is the opening scene.
pub const CASES: &[Case] = cases! {
    "cases-overlapping": ["corner-inside", "plus-sign", "t", "contained", "identical"]
    "cases-apart": ["apart-on-one-axis", "diagonal-gap"]
    "cases-edge": [
        "shared-edge", "corner-to-corner", "flush-at-30-degrees", "hairline", "zero-size", "far-from-the-origin",
    ]
    "cases-other": [
        "polygons", "ball-off-a-corner", "capsule-on-a-slope", "box-in-a-notch", "peg-in-a-slot", "tunnelling",
    ]
};

impl Case {
    pub fn title(&self) -> Message {
        msg!(format!("case-{}", self.id))
    }

    /// Without the file's name and `expect`, which the first drag would make untrue.
    pub fn scene(&self) -> Scene {
        Scene { name: None, expect: None, ..embedded_scene(self.json) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Analysis;
    use crate::methods::{Answer, Method, SAT_F32, VERTEX_PROJECTION};

    fn scene(id: &str) -> Scene {
        CASES.iter().find(|case| case.id == id).unwrap().scene()
    }

    fn analysis(id: &str) -> Analysis {
        Analysis::of(&scene(id))
    }

    fn answer(id: &str, method: &Method) -> Answer {
        method.answer(&scene(id).a, &scene(id).b)
    }

    #[test]
    fn every_case_has_the_relation_that_it_expects() {
        for case in CASES {
            let scene = embedded_scene(case.json);
            assert!(scene.expect.is_some() && !scene.is_mismatch(), "{}", case.id);
        }
    }

    #[test]
    fn the_cases_show_what_they_are_named_for() {
        assert_eq!(analysis("apart-on-one-axis").axes.iter().filter(|axis| axis.separation > 0.0).count(), 1);
        assert_eq!((analysis("corner-inside").hits().count(), analysis("corner-inside").crossings.len()), (3, 2));
        assert_eq!((analysis("plus-sign").hits().count(), analysis("plus-sign").crossings.len()), (0, 4));
        assert_eq!(answer("t", &VERTEX_PROJECTION), Answer::Apart);
        assert!(analysis("contained").a_contains_b && !analysis("contained").b_contains_a);
        assert_eq!((analysis("identical").overlap.iou, analysis("identical").tied_axes().len()), (1.0, 2));
        assert_eq!(analysis("shared-edge").overlap.points.len(), 2);
        assert_eq!(analysis("corner-to-corner").overlap.points.len(), 1);
        assert!(analysis("diagonal-gap").axes.iter().all(|axis| axis.separation < analysis("diagonal-gap").distance()));
        assert!(analysis("flush-at-30-degrees").within_rounding);
        assert_eq!(answer("far-from-the-origin", &SAT_F32), Answer::Meet);
        assert!(analysis("tunnelling").sweep.unwrap().tunnels);
    }

    #[test]
    fn only_the_axis_through_the_corner_shows_the_ball_to_be_apart() {
        let axes = analysis("ball-off-a-corner").axes;
        let gaps: Vec<_> = axes.iter().map(|axis| (axis.joins.is_some(), axis.separation > 0.0)).collect();
        assert_eq!(gaps, [(false, false), (false, false), (true, true)]);
    }

    #[test]
    fn the_capsule_is_pushed_out_along_the_slopes_normal() {
        let push = analysis("capsule-on-a-slope").push.unwrap();
        assert!(push.direction.distance(glam::dvec2(-5.0, 12.0) / 13.0) < 1e-12, "{push:?}");
        assert!(push.depth < scene("capsule-on-a-slope").b.radius());
    }

    #[test]
    fn the_box_is_apart_from_the_l_but_not_from_its_hull() {
        let Scene { a, b, .. } = scene("box-in-a-notch");
        let hull = crate::Body::from(crate::Shape::hull_of(a.corners()).unwrap());
        assert!(!a.relation(&b).meets() && hull.relation(&b).meets());
    }

    #[test]
    fn the_peg_can_only_leave_its_slot_upwards() {
        let Scene { a, b, .. } = scene("peg-in-a-slot");
        let moved = |x, y| a.relation(&b.translated(glam::dvec2(x, y)).unwrap());
        assert_eq!([moved(1.0, 0.0), moved(-1.0, 0.0), moved(0.0, -1.0)], [crate::Relation::Overlapping; 3]);
        assert_eq!([moved(0.0, 0.0), moved(0.0, 50.0)], [crate::Relation::Touching; 2]);
    }
}
