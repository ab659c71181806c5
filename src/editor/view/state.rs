//! The state of the view.

use super::Stepper;
use super::close_up::close_up;
use crate::Owner;
use crate::analysis::Analysis;
use crate::diagram::{Camera, Diagram, Focus, LayoutState, Overlays, Step, Theme, Viewport, spanning_points};
use crate::geometry::Aabb;
use crate::scene::{Scene, View};
use crate::wording::{Language, Message};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    camera: Camera,
    /// A fitted view follows the canvas's size, and is not saved with the scene.
    is_fitted: bool,
    /// So far only the shapes are fitted. The next frame, which knows the shown axes, makes room for them.
    is_rough: bool,
    /// An upright box that is kept in sight as the canvas's size changes, until the user moves the view.
    framed: Option<Aabb>,
}

pub struct ViewState {
    framing: Framing,
    canvas: DVec2,
    /// The points that a fitted view leaves room for, besides the scene.
    room: Vec<DVec2>,
    layout: LayoutState,
    pub selected: Owner,
    pub pinned: Option<Focus>,
    pub stepper: Option<Stepper>,
    pub free_axis: f64,
    pub scrub: f64,
}

impl Framing {
    fn of(scene: &Scene, canvas: DVec2) -> Self {
        Self {
            camera: Camera::of(scene, canvas),
            is_fitted: scene.view.is_none(),
            is_rough: scene.view.is_none(),
            framed: None,
        }
    }

    fn chosen(camera: Camera) -> Self {
        Self { camera, is_fitted: false, is_rough: false, framed: None }
    }
}

impl ViewState {
    pub fn new(scene: &Scene, room: Vec<DVec2>, canvas: DVec2) -> Self {
        let mut view = Self {
            framing: Framing::of(scene, canvas),
            canvas,
            room,
            layout: LayoutState::default(),
            selected: Owner::B,
            pinned: None,
            stepper: None,
            free_axis: Diagram::FIRST_FREE_AXIS,
            scrub: Diagram::FIRST_SCRUB,
        };
        view.resize(scene, canvas);
        view
    }

    pub fn viewport(&self, scene: &Scene) -> Viewport {
        Viewport { camera: self.framing.camera, size: self.canvas, y_axis: scene.y_axis }
    }

    /// Adds this view's part to a diagram.
    pub fn apply_to<'a>(&'a self, mut diagram: Diagram<'a>) -> Diagram<'a> {
        diagram.layers.extend(self.stepper.as_ref().and_then(|stepper| stepper.walkthrough.layer()));
        Diagram {
            selected: Some(self.selected),
            free_axis: self.free_axis,
            scrub: self.scrub,
            step: self.stepper.as_ref().map(Stepper::step),
            layout: Some(&self.layout),
            ..diagram
        }
    }

    /// Moves on whatever changes with time. It is called before each frame is drawn.
    pub fn animate(&mut self, scene: &Scene, analysis: &Analysis, overlays: &Overlays, now: f64, is_in_gesture: bool) {
        if let Some(stepper) = &mut self.stepper {
            stepper.tick(now);
        }
        let mut layout = std::mem::take(&mut self.layout);
        // Neither the colours nor the language have a say in where the axes stand.
        let figure = Diagram::new(scene, analysis, self.viewport(scene), overlays, Theme::Dark.palette(), Language::En);
        let mut diagram = Diagram { focus: self.pinned, ..self.apply_to(figure) };
        if self.framing.is_rough && !is_in_gesture {
            diagram.viewport.camera = diagram.fitted_camera(&self.room);
            layout = LayoutState::default();
        }
        layout.advance(&diagram, now);
        self.framing = Framing { camera: diagram.viewport.camera, is_rough: false, ..self.framing };
        self.layout = layout;
    }

    pub fn is_animating(&self) -> bool {
        self.layout.is_animating() || self.stepper.as_ref().is_some_and(Stepper::is_playing)
    }

    /// Keeps up with a change to the scene.
    pub fn follow(&mut self, analysis: &Analysis) {
        self.stepper.take_if(|stepper| matches!(stepper.step(), Step::Trace(_)) && analysis.trace.is_none());
        if let Some(stepper) = &mut self.stepper {
            stepper.follow(analysis);
        }
    }

    /// The view to save. The scene's own is kept to the bit until the camera moves.
    pub fn to_save(&self, scene: &Scene) -> Option<View> {
        let own = scene.view.filter(|view| Camera::new(view.center, view.scale) == self.framing.camera);
        (!self.framing.is_fitted).then(|| own.unwrap_or(self.framing.camera.view()))
    }

    pub fn framing(&self) -> Framing {
        self.framing
    }

    /// Goes back to an earlier framing, to the bit.
    pub fn set_framing(&mut self, framing: Framing) {
        self.framing = framing;
    }

    /// Starts afresh on another pair.
    pub fn arrive(&mut self, scene: &Scene) {
        self.framing = Framing::of(scene, self.canvas);
        self.layout = LayoutState::default();
        self.pinned = None;
    }

    pub fn resize(&mut self, scene: &Scene, canvas: DVec2) {
        self.canvas = canvas;
        if self.framing.is_fitted {
            self.fit(scene);
        } else if let Some(bounds) = self.framing.framed {
            self.frame(bounds);
        }
    }

    pub fn fit(&mut self, scene: &Scene) {
        let camera = Camera::fitting(scene, &self.room, self.canvas);
        self.framing = Framing { camera, is_fitted: true, is_rough: true, framed: None };
    }

    pub fn look_at(&mut self, view: View) {
        self.framing = Framing::chosen(Camera::new(view.center, view.scale));
    }

    /// Keeps the view where it is, although it was fitted.
    pub fn hold_still(&mut self) {
        self.framing = Framing::chosen(self.framing.camera);
    }

    /// Shows an upright box, with a narrow margin.
    pub fn frame(&mut self, bounds: Aabb) {
        let center = bounds.min.midpoint(bounds.max);
        let scale = (0.9 * self.canvas / bounds.size()).min_element().min(Camera::deepest_scale(center));
        self.look_at(View { center, scale });
        self.framing.framed = Some(bounds);
    }

    /// By an offset in the scene's units.
    pub fn pan(&mut self, offset: DVec2) {
        self.hold_still();
        self.framing.camera.shift(offset);
    }

    /// About a point that is `from_center` away, in the scene's units.
    pub fn zoom(&mut self, factor: f64, from_center: DVec2) {
        self.hold_still();
        self.framing.camera.zoom(factor, from_center);
    }

    /// Gives back what there is to see.
    pub fn zoom_to_contact(&mut self, scene: &Scene, analysis: &Analysis) -> Vec<Message> {
        let (camera, sentences) = close_up(scene, analysis, self.canvas);
        self.framing = Framing::chosen(camera);
        sentences
    }

    /// Whether the canvas has a corner or a curve of either shape.
    pub fn shows(&self, scene: &Scene) -> bool {
        let viewport = self.viewport(scene);
        let is_shown = |point: &DVec2| {
            let pixel = viewport.to_screen(*point);
            pixel.clamp(DVec2::ZERO, viewport.size) == pixel
        };
        [&scene.a, &scene.b]
            .iter()
            .any(|body| body.corners().iter().chain(&spanning_points(body.corners(), body.radius())).any(is_shown))
    }
}
