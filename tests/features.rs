//! The optional features: `cargo test --no-default-features --features mint,serde --test features`.

use satscope::glam::dvec2;
use satscope::{Body, Shape, push, vector};

#[test]
fn mint_vectors_go_in_and_come_out() {
    let wall = Shape::from_pose(mint::Point2 { x: 0.0_f32, y: 0.0 }, mint::Vector2 { x: 10.0, y: 20.0 }, 0.0).unwrap();
    let inside = Shape::rectangle(mint::Point2 { x: 1.0, y: 0.0 }.into(), dvec2(2.0, 2.0), 0.0).unwrap();
    assert_eq!(mint::Vector2::from(push(&wall, &inside).unwrap().vector()), mint::Vector2 { x: 5.0, y: 0.0 });
}

#[test]
fn every_kind_of_body_loads_as_it_was_saved_in_text_and_in_binary() {
    let rectangle = Body::from(Shape::rectangle(dvec2(0.1, -1e-7), dvec2(0.3, 1e29), 33.3).unwrap());
    for body in [
        rectangle.clone(),
        rectangle.with_radius(0.7).unwrap(),
        Body::circle(dvec2(0.1, 0.2), 0.3).unwrap(),
        Body::capsule(dvec2(0.1, 0.2), dvec2(5.0, 0.0), 0.3).unwrap(),
        Body::polygon(&[(0, 0), (0, 4), (2, 2), (4, 0)].map(vector)).unwrap(),
        Body::polygon(&[(0, 0), (8, 0), (3, 3), (0, 8)].map(vector)).unwrap(),
        Shape::hull_of(&[(0, 0), (8, 0), (3, 3), (0, 8)].map(vector)).unwrap().into(),
    ] {
        let text = serde_json::to_string(&body).unwrap();
        assert_eq!(serde_json::from_str::<Body>(&text).unwrap(), body, "{text}");
        let buffer = &mut [0; 256];
        assert_eq!(postcard::from_bytes::<Body>(postcard::to_slice(&body, buffer).unwrap()).unwrap(), body);
        if let Body::Convex(shape) = body {
            assert_eq!(serde_json::to_string(&shape).unwrap(), text);
            assert_eq!(serde_json::from_str::<Shape>(&text).unwrap(), shape);
        }
    }
}

#[test]
fn the_fields_are_those_of_a_scene() {
    let shape = Shape::rectangle(dvec2(1.0, 2.0), dvec2(3.0, 4.0), 5.0).unwrap();
    assert_eq!(serde_json::to_string(&shape).unwrap(), r#"{"center":[1.0,2.0],"size":[3.0,4.0],"angle":5.0}"#);
    let circle: Body = serde_json::from_str(r#"{"center": [1, 2], "radius": 3}"#).unwrap();
    assert_eq!(circle, Body::circle(dvec2(1.0, 2.0), 3.0).unwrap());
}

#[test]
fn loading_refuses_what_the_constructors_refuse() {
    for (text, cause) in [
        (r#"{"center": [0, 0], "size": [-1, 1]}"#, "the size -1 is negative"),
        (r#"{"center": [1e31, 0], "size": [1, 1]}"#, "past the limit"),
        (r#"{"center": [0, 0], "radius": -2}"#, "the radius -2 is negative"),
        (r#"{"center": [0, 0], "radius": 2}"#, "has no radius"),
        (r#"{"center": [0, 0], "size": [1, 1], "points": [[0, 0]]}"#, "a shape has"),
        (r#"{"center": [0, 0], "size": [1, 1], "radians": 1}"#, "unknown field `radians`"),
        (r#"{"points": []}"#, "at least one point"),
        (r#"{"points": [[0, 0], [8, 0], [3, 3], [0, 8]]}"#, "is convex"),
        (r#"{"points": [[0, 0], [8, 8], [8, 0], [0, 8]]}"#, "cross"),
    ] {
        let error = serde_json::from_str::<Shape>(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
