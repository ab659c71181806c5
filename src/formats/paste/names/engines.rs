//! The types whose name, or whose way of printing, settles what the four numbers of a box mean.
//! `Rect` and `Rectangle` alone do not.

use crate::formats::convention::Layout::{self, CenterHalfSize, CenterSize, CornerSize, Corners};
use crate::formats::vocabulary::{NameTable, look_up, plain};
use crate::scene::YAxis::{self, Down, Up};

/// By the last one or two parts of the path, in lower case and without underscores.
const TYPES: NameTable<Engine> = &[
    ("<rect pygame.rect pg.rect", Engine::new("pygame", CornerSize, Down).of_integers()),
    ("<frect pygame.frect pg.frect frect", Engine::new("pygame", CornerSize, Down)),
    ("cv.rect cv.rect2i", Engine::new("OpenCV", CornerSize, Down).of_integers().with_points(Corners)),
    ("cv.rect2f cv.rect2d", Engine::new("OpenCV", CornerSize, Down).with_points(Corners)),
    ("rect2", Engine::new("Godot", CornerSize, Down)),
    ("rect2i", Engine::new("Godot", CornerSize, Down).of_integers()),
    ("sdlrect", Engine::new("SDL", CornerSize, Down).of_integers()),
    ("sdlfrect", Engine::new("SDL", CornerSize, Down)),
    ("raylib.rectangle pyray.rectangle rl.rectangle pr.rectangle", Engine::new("raylib", CornerSize, Down)),
    ("aabb2d.new rect.fromcenterhalfsize", Engine::new("Bevy", CenterHalfSize, Up)),
    ("rect.fromcentersize", Engine::new("Bevy", CenterSize, Up)),
    ("rect.fromcorners", Engine::new("Bevy", Corners, Up)),
    ("unityengine.rect", Engine::new("Unity", CornerSize, Up)),
    ("rect.minmaxrect", Engine::new("Unity", Corners, Up)),
    ("unityengine.bounds", Engine::new("Unity", CenterSize, Up)),
    ("bodies.rectangle", Engine::new("Matter", CenterSize, Down)),
];

/// By the type's name, the bracket, and each item's label or else `n` for a number.
const PRINTS: &[(&str, Engine)] = &[
    ("[P S]", Engine::new("Godot", CornerSize, Down)),
    ("(x y width height)", Engine::new("Unity", CornerSize, Up)),
    ("Rect(n n - n n)", Engine::new("Android", Corners, Down)),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Engine {
    pub name: &'static str,
    pub layout: Layout,
    /// That of two points, where it is another.
    pub layout_of_points: Option<Layout>,
    pub y_axis: YAxis,
    /// It cuts off fractions.
    pub holds_integers: bool,
}

impl Engine {
    const fn new(name: &'static str, layout: Layout, y_axis: YAxis) -> Self {
        Self { name, layout, layout_of_points: None, y_axis, holds_integers: false }
    }

    const fn of_integers(self) -> Self {
        Self { holds_integers: true, ..self }
    }

    const fn with_points(self, layout: Layout) -> Self {
        Self { layout_of_points: Some(layout), ..self }
    }

    pub fn named(path: &str) -> Option<Self> {
        let mut parts = path.rsplit(['.', ':']).filter(|part| !part.is_empty()).map(plain);
        let (last, owner) = (parts.next()?, parts.next().unwrap_or_default());
        look_up(TYPES, &format!("{owner}.{last}"))
            .or_else(|| look_up(TYPES, if last == "new" { &owner } else { &last }))
    }

    /// By the `rect` of Python's `<rect(...)>`.
    pub fn of_repr(name: &str) -> Option<Self> {
        look_up(TYPES, &format!("<{}", plain(name)))
    }

    pub fn printing(signature: &str) -> Option<Self> {
        PRINTS.iter().find(|(own, _)| *own == signature).map(|&(_, engine)| engine)
    }
}
