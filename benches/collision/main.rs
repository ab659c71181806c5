//! The collision core beside `parry2d-f64`. An argument keeps only the rows whose name contains it.
//!
//! | Pair | parry's verdict | parry's push |
//! |---|---|---|
//! | Rectangles | `intersection_test_cuboid_cuboid` | `contact_cuboid_cuboid` |
//! | Polygons | `intersection_test_support_map_support_map` | `contact_support_map_support_map` |
//! | Circle and box | `intersection_test_point_query_ball` | `contact_convex_polyhedron_ball` |
//! | Capsules | `closest_points_segment_segment`, which beats its capsule test | `contact_manifold_capsule_capsule` |
//!
//! parry's times include the relative pose, and its pushes include contact points. Its overlap is
//! `convex_polygons_intersection_points` on ready corners, into a reused buffer. satscope's allocates, and adds the
//! area and the IoU.
//!
//! A row has 131,072 random pairs of 1,024 shapes, so the shapes stay cached and the branch predictor cannot learn the
//! pairs. "None reused" gives each pair its own shapes, and flush pairs lie side by side at a random angle. The n-gons
//! are 262,144 / n pairs of 128 polygons, unevenly spaced on ellipses.
//!
//! Before timing, both libraries must agree on every verdict, and on each push and area to 1e-4, except where
//! `docs/performance.md` counts the differences. They then take turns for two seconds. Each pass is timed in 32 slices,
//! and a time is the sum of each slice's best.

mod agreement;
mod bodies;
mod convex;
mod round;
mod table;
mod timing;
mod workload;

use fastrand::Rng;
use satscope::Shape;
use satscope::glam::dvec2;
use table::is_wanted;
use timing::alone;
use workload::{RawPose, Workload};

const PAIRS: usize = 1 << 17;
const POOL: usize = 1024;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let rng = &mut Rng::with_seed(1);
    table::print_header();
    let pooled = Workload::pooled(rng, POOL, PAIRS);
    convex::rectangles("rectangles", &pooled, false);
    convex::from_poses(&pooled);
    let separate = Workload::separate(rng, PAIRS, |_, rng| RawPose::random(rng));
    convex::rectangles("rectangles, none reused", &separate, false);
    convex::rectangles("flush rectangles", &Workload::separate(rng, PAIRS, RawPose::flush_neighbour), true);
    // So few that they stay in the cache, and that a branch predictor can learn them.
    let few = Workload::separate(&mut Rng::with_seed(2), 4096, RawPose::flush_neighbour);
    convex::rectangles("4,096 flush pairs", &few, true);
    for vertices in [8, 64, 256] {
        convex::polygons(vertices, &Workload::pooled(rng, POOL / 8, 2 * PAIRS / vertices));
    }
    round::circle_and_box(&pooled);
    round::capsules(&pooled);
    println!("\n| Query | Two 256-gons, µs |\n|---|--:|");
    without_a_peer(&Workload::pooled(rng, POOL / 8, 64));
    bodies::print_table(rng);
}

/// The other queries that the window runs on each frame.
fn without_a_peer(workload: &Workload) {
    let shapes = workload.build(|pose| pose.polygon(256));
    let pairs = &workload.pairs(&shapes);
    fn single<R>(name: &str, pairs: &[[&Shape; 2]], query: impl Fn(&Shape, &Shape) -> R) {
        if is_wanted(name) {
            println!("| `{name}` | {:.1} |", alone(pairs, |[a, b]| query(a, b)) / 1e3);
        }
    }
    single("gap", pairs, satscope::gap);
    single("first_contact", pairs, |a, b| satscope::first_contact(a, b, dvec2(-300.0, 100.0)));
    single("crossings", pairs, satscope::crossings);
    single("axes", pairs, satscope::axes);
    single("vertex_hits", pairs, satscope::vertex_hits);
}
