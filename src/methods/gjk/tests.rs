use super::run::MOST_ROUNDS;
use super::*;
use crate::diagram::Step;
use crate::methods::GJK;
use fastrand::Rng;
use glam::{DVec2, dvec2};

/// A point, a segment, a polygon or a rectangle, and one time in three a round one.
fn any_convex(random: &mut Rng, around: DVec2, size: f64) -> Body {
    let (corners, angle, radius) = (random.usize(1..12), random.f64() * 360.0, random.f64() * size);
    let radius = if random.usize(..3) == 0 { radius / 2.0 } else { 0.0 };
    let mut point = || dvec2(random.f64(), random.f64()) * size;
    let offset = around + point();
    let shape = match corners {
        8.. => Shape::rectangle(offset, point(), angle),
        _ => Shape::hull_of(&(0..corners).map(|_| offset + point()).collect::<Vec<_>>()),
    };
    Body::from(shape.unwrap()).with_radius(radius).unwrap()
}

fn pairs(count: usize) -> impl Iterator<Item = (Body, Body)> {
    let mut random = Rng::with_seed(3);
    (0..count).map(move |nth| {
        let (around, size) = [(0.0, 100.0), (1e7, 30.0), (0.0, 1e-80), (-1e28, 1e27)][nth % 4];
        let mut body = || any_convex(&mut random, DVec2::splat(around), size);
        (body(), body())
    })
}

#[test]
fn it_agrees_with_the_exact_test_on_convex_and_round_shapes() {
    let mut meeting = 0;
    for (a, b) in pairs(4000) {
        let (run, meets) = (Run::of(&a, &b), a.relation(&b).meets());
        assert_eq!(run.says_meet(), meets, "{a:?} {b:?}");
        assert_ne!(run.ending, Ending::Stalled, "{a:?} {b:?}");
        meeting += usize::from(meets);
    }
    assert!((800..3200).contains(&meeting), "{meeting} pairs meet");
}

#[test]
fn near_contact_it_ends_and_is_wrong_only_within_rounding() {
    let mut longest = 0;
    for (a, b) in pairs(2000) {
        let Some(gap) = a.gap(&b) else { continue };
        let rounding = a.rounding_against(&b, f64::EPSILON);
        for past in [-1e6, -20.0, -1.0, 0.0, 1.0, 20.0, 1e6] {
            let way = gap.on_a - gap.on_b;
            let b = b.translated(way + way.normalize_or_zero() * past * rounding).unwrap();
            let run = Run::of(&a, &b);
            longest = longest.max(run.rounds.len());
            if run.says_meet() != a.relation(&b).meets() || run.ending == Ending::Stalled {
                let depth = a.push(&b).unwrap().map_or(0.0, |push| push.depth);
                let margin = a.gap(&b).map_or(depth, |gap| gap.distance);
                assert!(margin <= 2.0 * rounding, "{margin:e} from touching: {a:?} {b:?}");
            }
        }
    }
    assert!((20..=MOST_ROUNDS).contains(&longest), "the longest run took {longest} rounds");
}

#[test]
fn on_a_small_grid_it_is_exact_even_for_touching_and_collapsed_shapes() {
    let mut random = Rng::with_seed(4);
    let mut body = || {
        let count = random.usize(1..5);
        let points: Vec<_> = (0..count).map(|_| dvec2(random.i8(0..5).into(), random.i8(0..5).into())).collect();
        Body::from(Shape::hull_of(&points).unwrap())
    };
    for _ in 0..5000 {
        let (a, b) = (body(), body());
        assert_eq!(GJK.answer(&a, &b), a.relation(&b).meets().into(), "{a:?} {b:?}");
    }
}

#[test]
fn it_answers_for_the_hull_of_a_concave_shape_and_says_so() {
    let outline = [(0.0, 0.0), (8.0, 0.0), (8.0, 2.0), (2.0, 2.0), (2.0, 8.0), (0.0, 8.0)];
    let letter_l = Body::polygon(&outline.map(|(x, y)| dvec2(x, y))).unwrap();
    let why_wrong = |center: DVec2| {
        let scene = Scene::new(letter_l.clone(), Body::circle(center, 1.0).unwrap());
        GJK.why_wrong(&scene, &Analysis::of(&scene))
    };
    assert_eq!(why_wrong(dvec2(4.0, 4.0)), Some(msg!("gjk-wrong-hull", distance = "1.0")));
    assert_eq!([dvec2(7.0, 7.0), dvec2(2.5, 4.0)].map(why_wrong), [None, None]);
}

#[test]
fn the_steps_follow_the_pseudocode_to_the_answer() {
    let walkthrough = GJK.walkthrough.unwrap();
    for (a, b) in pairs(200) {
        let scene = Scene::new(a, b);
        let analysis = Analysis::of(&scene);
        let line_of = |step: Step| walkthrough.describe(step, &scene, &analysis).unwrap().line;
        let lines: Vec<_> = walkthrough.steps(&analysis).into_iter().map(line_of).collect();
        assert!(lines[0] == 0 && lines[1..].iter().zip([1, 2, 3, 4].iter().cycle()).all(|(line, next)| line == next));
        assert_eq!(lines.last(), Some(if analysis.relation.meets() { &3 } else { &2 }));
    }
}
