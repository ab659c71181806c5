use super::{Label, Object, ObjectSet, PairSearch, Scene};
use crate::{Body, Owner, Relation, Shape};
use glam::{DVec2, dvec2};

fn square(x: f64) -> Body {
    Shape::rectangle(dvec2(x, 0.0), DVec2::splat(2.0), 0.0).unwrap().into()
}

/// On a grid of tenths, so that many touch, or miss by a rounding.
fn scattered(random: &mut fastrand::Rng, count: usize) -> Vec<Object> {
    let mut tenths = |most: u32| f64::from(random.u32(1..most)) / 10.0;
    let body = |index: usize| {
        let center = dvec2(tenths(60), tenths(20));
        match index % 3 {
            0 => Body::circle(center, tenths(5)).unwrap(),
            1 => Shape::rectangle(center, dvec2(tenths(8), tenths(8)), 0.0).unwrap().into(),
            _ => Body::capsule(center, center + dvec2(tenths(5), tenths(5)), tenths(3)).unwrap(),
        }
    };
    (0..count).map(body).map(Object::from).collect()
}

#[test]
fn the_index_finds_the_same_pairs_as_trying_them_all() {
    let mut random = fastrand::Rng::with_seed(1);
    let [one, other] = [200, 90].map(|count| ObjectSet::new(scattered(&mut random, count)));
    let all_meeting = |first: &ObjectSet, second: &ObjectSet| {
        let (first, second) = (first.objects(), second.objects());
        let pairs = (0..first.len()).flat_map(|i| (0..second.len()).map(move |j| (i, j)));
        Vec::from_iter(pairs.filter(|&(i, j)| first[i].body.relation(&second[j].body) != Relation::Apart))
    };
    let within = Vec::from_iter(all_meeting(&one, &one).into_iter().filter(|(i, j)| i < j));
    assert!(within.len() > 500);
    let found =
        |search: PairSearch, sides| Vec::<(_, _)>::from_iter(search.pairs(sides).map(|found| found.indices.into()));
    assert_eq!(found(PairSearch::within(one.objects().len(), None), [&one; 2]), within);
    assert_eq!(found(PairSearch::between(one.objects().len()), [&one, &other]), all_meeting(&one, &other));
}

#[test]
fn a_shape_that_leaves_the_pair_stays_where_it_was_moved() {
    let objects = Vec::from_iter((0..4).map(|index| Object::from(square(f64::from(index) * 10.0))));
    let scene = Scene::among(objects, [0, 1], None).unwrap();
    let picked = scene.with_shape(Owner::B, square(-50.0)).with_pair([0, 3]).unwrap();
    assert_eq!((&picked.b, picked.body(1)), (&square(30.0), &square(-50.0)));
    assert!(!picked.has_same_objects(&scene) && picked.has_same_objects(&picked.with_pair([2, 1]).unwrap()));
    let near = |x| Vec::from_iter(picked.near(square(x).bounds()).map(|(index, _)| index));
    assert_eq!([-50.0, 10.0, 20.0, 30.0].map(near), [vec![1], vec![], vec![2], vec![3]]);
    assert_eq!(picked.with_pair([0, 1]).unwrap().with_shape(Owner::B, square(10.0)), scene);
    assert_eq!((scene.with_pair([2, 2]), scene.with_pair([0, 4])), (None, None));
}

#[test]
fn two_shapes_with_no_labels_are_a_plain_pair() {
    let plain = Vec::from([0.0, 1.0].map(square).map(Object::from));
    assert_eq!(Scene::among(plain.clone(), [0, 1], None), Some(Scene::new(square(0.0), square(1.0))));
    let mut named = plain;
    named[1].label = Label { name: Some("wall".to_owned()), ..Label::default() };
    assert_eq!(Scene::among(named.clone(), [0, 1], None).unwrap().objects(), named);
}
