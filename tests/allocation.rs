//! The verdict and the push never allocate. The allocator is global, so this is a binary of its own.

use satscope::glam::{DVec2, dvec2};
use satscope::{Shape, push, relation};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

#[test]
fn the_verdict_and_the_push_never_allocate() {
    // Steps of one width give pairs that overlap, lie flush and stand apart, on both paths.
    let mut shapes = vec![Shape::polygon(&[dvec2(0.0, 0.0), dvec2(3.0, 1.0), dvec2(1.0, 2.0)]).unwrap()];
    for angle in [0.0_f64, 30.0] {
        for size in [dvec2(2.0, 1.0), dvec2(2.0, 1e-17), dvec2(0.0, 0.0)] {
            let step = dvec2(angle.to_radians().cos(), angle.to_radians().sin()) * 2.0;
            shapes.extend((0..6).map(|index| Shape::rectangle(step * f64::from(index), size, angle).unwrap()));
        }
    }
    let on_circle = |index: i32| DVec2::from_angle(f64::from(index) / 11.0) * 2.0;
    shapes.push(Shape::polygon(&(0..64).map(on_circle).collect::<Vec<_>>()).unwrap());
    assert_eq!(allocations_in(|| Box::new(1)), 1, "the counter is not counting");
    for (a, b) in shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a, b))) {
        assert_eq!(allocations_in(|| (relation(a, b), push(a, b))), 0, "{a:?} {b:?}");
    }
}

#[test]
fn a_solid_rectangle_is_made_without_allocating() {
    assert_eq!(allocations_in(|| Shape::rectangle(dvec2(5.0, 7.0), dvec2(2.0, 1.0), 30.0)), 0);
}
