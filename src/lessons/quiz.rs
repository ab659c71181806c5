//! Pairs for "predict, then reveal".

use crate::scene::Scene;
use crate::{Shape, first_contact};
use glam::{DVec2, dvec2};

/// Two rectangles that miss or hit by a little: enough to see once shown, too little to be sure of before.
pub fn near_miss(seed: u64) -> Scene {
    let mut random = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(|| attempt(&mut random)).flatten().next().expect("the attempts never end")
}

fn attempt(random: &mut fastrand::Rng) -> Option<Scene> {
    let mut size_and_angle =
        || (dvec2(random.i32(150..260).into(), random.i32(70..140).into()), f64::from(random.i32(-90..90)));
    let ((a_size, a_angle), (b_size, b_angle)) = (size_and_angle(), size_and_angle());
    let a = Shape::rectangle(DVec2::ZERO, a_size, a_angle).ok()?;
    let start = DVec2::from_angle(random.f64() * std::f64::consts::TAU) * 500.0;
    let contact = first_contact(&a, &Shape::rectangle(start, b_size, b_angle).ok()?, -start).ok()??;
    let miss_by = (2.5 + 3.0 * random.f64()) * if random.u8(..3) == 0 { -1.0 } else { 1.0 };
    let center = start * (1.0 - contact.time) + contact.normal? * miss_by;
    Some(Scene::new(a, Shape::rectangle(center.round(), b_size, b_angle).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Analysis;

    #[test]
    fn the_pairs_are_close_calls_both_ways() {
        let analyses: Vec<_> = (0..200).map(|seed| Analysis::of(&near_miss(seed))).collect();
        assert!(analyses.iter().all(|analysis| analysis.distance().max(analysis.depth()) < 7.0));
        assert!((40..100).contains(&analyses.iter().filter(|analysis| analysis.relation.meets()).count()));
    }
}
