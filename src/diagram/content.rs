//! What a diagram shows. The layers draw it.

use super::painter::Painter;
use super::{CornerStage, Focus, LayoutState, Overlay, Overlays, Palette, Step, Viewport};
use crate::analysis::{Analysis, telling_edge};
use crate::formats::Bitmap;
use crate::scene::{Scene, TraceCheck};
use crate::wording::{Language, Message};
use crate::{Body, Owner, VertexHit};

/// With more axes from edges than this, only the one in focus is laid out.
const MAX_AXES: usize = 6;
/// A pair among other shapes has no axes or handles while it spans less than this share of the canvas.
const OVERVIEW_SPAN: f64 = 0.3;

/// A drawing that is added to the common ones, such as a method's own.
pub trait Layer {
    fn depth(&self) -> Depth {
        Depth::OverAxes
    }

    fn draw(&self, diagram: &Diagram, painter: &mut Painter);

    /// Whether the layer has the focus, in which case no axis gets it.
    fn has_focus(&self, _diagram: &Diagram) -> bool {
        false
    }

    /// What some program worked out for the pair, to be drawn over the truth.
    fn trace(&self, _scene: &Scene) -> Option<TraceCheck> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    UnderShapes,
    OverShapes,
    OverAxes,
}

#[derive(Clone)]
pub struct Diagram<'a> {
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    /// The image that is drawn under the shapes.
    pub bitmap: Option<&'a Bitmap>,
    pub viewport: Viewport,
    pub palette: &'static Palette,
    pub language: Language,
    pub overlays: &'a Overlays,
    /// What is hovered or pinned. It is ignored if the scene has no such axis or corner.
    pub focus: Option<Focus>,
    /// The shape that has handles. An exported diagram has none.
    pub selected: Option<Owner>,
    /// The free axis's angle, in degrees.
    pub free_axis: f64,
    /// How far along its motion B's ghost is, from 0 to 1.
    pub scrub: f64,
    /// The step of an algorithm, which replaces the axes and the vertex hits.
    pub step: Option<Step>,
    pub layers: Vec<&'a dyn Layer>,
    /// The sides that a window's axes have taken. With nothing `selected`, as in an exported figure,
    /// they are drawn where they will settle.
    pub layout: Option<&'a LayoutState>,
    /// Thin outlines and no handles or corner dots, so that the narrowest gap can be seen.
    pub is_bare: bool,
    /// Hides the result of the motion, and which of the other shapes meet the pair.
    pub hides_answer: bool,
}

/// Roughly a body's diameter. Unlike the size of its box, it does not change as the body turns.
fn reach(body: &Body) -> f64 {
    let corners = body.corners();
    corners.iter().map(|corner| corner.distance(corners[0])).fold(0.0, f64::max) + 2.0 * body.radius()
}

impl<'a> Diagram<'a> {
    pub const FIRST_FREE_AXIS: f64 = 60.0;
    pub const FIRST_SCRUB: f64 = 0.5;

    /// A diagram with nothing selected or in focus, as for export.
    pub fn new(
        scene: &'a Scene,
        analysis: &'a Analysis,
        viewport: Viewport,
        overlays: &'a Overlays,
        palette: &'static Palette,
        language: Language,
    ) -> Self {
        Self {
            scene,
            analysis,
            viewport,
            palette,
            language,
            overlays,
            bitmap: None,
            focus: None,
            selected: None,
            free_axis: Self::FIRST_FREE_AXIS,
            scrub: Self::FIRST_SCRUB,
            step: None,
            layers: Vec::new(),
            layout: None,
            is_bare: false,
            hides_answer: false,
        }
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        let replaced_by_step = matches!(overlay, Overlay::Axes | Overlay::Intervals | Overlay::VertexHits);
        self.overlays.has(overlay) && !(replaced_by_step && self.step.is_some())
    }

    /// Whether the pair is small among other shapes, so that its axes, corners and handles would only hide them.
    pub(super) fn is_overview(&self) -> bool {
        self.viewport.camera.scale < self.overview_scale()
    }

    /// The scale below which the view is an overview. It is zero where there is none.
    pub(super) fn overview_scale(&self) -> f64 {
        if self.scene.object_count() <= 2 || self.step.is_some() {
            return 0.0;
        }

        OVERVIEW_SPAN * self.viewport.size.min_element() / self.scene.pair_bounds().size().max_element()
    }

    /// Whether the view is zoomed in so far that even the smaller shape is many canvases wide.
    pub fn is_close_up(&self) -> bool {
        let smaller = reach(&self.scene.a).min(reach(&self.scene.b));
        smaller * self.viewport.camera.scale > 8.0 * self.viewport.size.length()
    }

    /// Roughly how many pixels a shape is across.
    pub(super) fn pixels_across(&self, owner: Owner) -> f64 {
        reach(self.scene.shape(owner)) * self.viewport.camera.scale
    }

    /// Whether a point that was worked out in f64, such as a crossing, would be drawn near its true place.
    pub(super) fn can_place_rounded_points(&self) -> bool {
        self.analysis.rounding * self.viewport.camera.scale < 16.0
    }

    /// Whether there are too many axes to lay out. A round body's extra axis is not always there, so it is not counted.
    pub(super) fn has_many_axes(&self) -> bool {
        self.analysis.axes.iter().filter(|axis| axis.joins.is_none()).nth(MAX_AXES).is_some()
    }

    /// The piece of a concave body that the shown axes belong to.
    pub(super) fn highlighted_piece(&self, owner: Owner) -> Option<usize> {
        let is_stepping = matches!(self.step, Some(Step::Axis { .. } | Step::NoGap));
        let is_about_pieces = [Overlay::Axes, Overlay::Intervals].into_iter().any(|overlay| self.shows(overlay));
        let [of_a, of_b] = self.analysis.pieces.as_ref().filter(|_| is_stepping || is_about_pieces)?.indices;
        self.scene.shape(owner).core().is_none().then_some(owner.pick(of_a, of_b))
    }

    pub fn trace(&self) -> Option<&'a TraceCheck> {
        self.analysis.trace.as_ref().filter(|_| !self.hides_answer)
    }

    /// The axis on which a trace goes wrong, or else the deciding one.
    fn telling_axis(&self) -> usize {
        let at_fault = self.trace().and_then(TraceCheck::axis_at_fault);
        // A program's last trace may be of a pair with more axes.
        at_fault.filter(|&index| index < self.analysis.axes.len()).unwrap_or(self.analysis.deciding_axis)
    }

    /// Why the verdict is what it is. Of several axes that prove it, this names the one that is drawn.
    pub fn reason(&self) -> Message {
        self.analysis.reason_naming(self.telling_axis())
    }

    /// The telling axis, unless something else has the focus, or the free axis or a motion is shown.
    pub fn axis_in_focus(&self) -> Option<usize> {
        match self.focus {
            Some(Focus::Axis(index)) if index < self.analysis.axes.len() => Some(index),
            _ if self.corner_in_focus().is_some() || self.layers.iter().any(|layer| layer.has_focus(self)) => None,
            _ if self.shows(Overlay::FreeAxis) || (self.shows(Overlay::Motion) && self.scene.motion.is_some()) => None,
            _ => Some(self.telling_axis()),
        }
    }

    /// The candidate axis that is drawn in full: that of the step, or else the one in focus.
    pub(super) fn leading_axis(&self) -> Option<usize> {
        match self.step {
            Some(Step::Axis { axis, .. }) => Some(axis),
            Some(Step::NoGap | Step::Corners(_) | Step::Trace(_) | Step::Own(_)) => None,
            // When there are too many axes they are drawn as stubs with no intervals, so draw one in full.
            None if self.has_many_axes() && matches!(self.focus, None | Some(Focus::Others(_))) => {
                Some(self.telling_axis())
            }
            None => self.axis_in_focus(),
        }
    }

    /// A corner, and the edge of the other shape that it is tested against.
    pub fn corner_in_focus(&self) -> Option<(&'a VertexHit, usize)> {
        match (self.step, self.focus) {
            (Some(Step::Corners(CornerStage::Cross { vertex, edge })), _) => {
                Some((&self.analysis.vertices[vertex], edge))
            }
            (None, Some(Focus::Corner { owner, index, edge })) => {
                let hit = self.analysis.vertex(owner, index).filter(|hit| !hit.crosses.is_empty())?;
                let edge = edge.filter(|&edge| edge < hit.crosses.len());
                Some((hit, edge.unwrap_or_else(|| telling_edge(hit, self.scene))))
            }
            _ => None,
        }
    }
}
