//! What a diagram shows. Drawing it gives a display list.

use super::painter::Painter;
use super::{DisagreementMap, DisplayList, Overlay, Overlays, Palette, Viewport, layers};
use crate::analysis::{Analysis, Step, telling_edge};
use crate::scene::Scene;
use crate::wording::Language;
use crate::{Owner, VertexHit};
use glam::DVec2;

/// The one thing whose working is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Axis(usize),
    /// A corner, against an edge of the other shape. With no `edge`, against the most telling one.
    Corner {
        owner: Owner,
        index: usize,
        edge: Option<usize>,
    },
    /// One of the vertex-projection routine's four edges.
    ReferenceEdge(usize),
}

#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    pub scene: &'a Scene,
    pub analysis: &'a Analysis,
    pub viewport: Viewport,
    pub palette: &'static Palette,
    pub language: Language,
    pub overlays: &'a Overlays,
    /// What is hovered or pinned. A focus that this scene does not have is passed over.
    pub focus: Option<Focus>,
    /// The shape that has handles. A figure has none.
    pub selected: Option<Owner>,
    /// The free axis's angle, in degrees.
    pub free_axis: f64,
    /// How far along its motion B's ghost is, from 0 to 1.
    pub scrub: f64,
    /// The step of an algorithm, which replaces the axes and the vertex hits.
    pub step: Option<Step>,
    pub map: Option<&'a DisagreementMap>,
}

impl<'a> Diagram<'a> {
    pub const FIRST_FREE_AXIS: f64 = 60.0;
    pub const FIRST_SCRUB: f64 = 0.5;

    /// A figure, with nothing selected or in focus.
    pub fn new(
        scene: &'a Scene,
        analysis: &'a Analysis,
        viewport: Viewport,
        overlays: &'a Overlays,
        palette: &'static Palette,
        language: Language,
    ) -> Self {
        let (free_axis, scrub) = (Self::FIRST_FREE_AXIS, Self::FIRST_SCRUB);
        Self {
            scene,
            analysis,
            viewport,
            palette,
            language,
            overlays,
            focus: None,
            selected: None,
            free_axis,
            scrub,
            step: None,
            map: None,
        }
    }

    pub fn draw(&self) -> DisplayList {
        let mut painter = Painter::new(self.viewport, self.palette);
        layers::ALL.iter().for_each(|layer| layer(self, &mut painter));
        painter.finish()
    }

    /// The two shapes alone.
    pub fn thumbnail(&self) -> DisplayList {
        let mut painter = Painter::new(self.viewport, self.palette);
        for owner in Owner::BOTH {
            painter.shape(self.scene.shape(owner).hull(), self.palette.of(owner).pen(1.5), 0.2);
        }
        painter.finish()
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        let replaced_by_step = matches!(overlay, Overlay::Axes | Overlay::Intervals | Overlay::VertexHits);
        self.overlays.has(overlay) && !(replaced_by_step && self.step.is_some())
    }

    /// Whether the canvas is too small a part of either shape to show its form.
    pub fn is_close_up(&self) -> bool {
        let reach = |corners: &[DVec2]| corners.iter().map(|corner| corner.distance(corners[0])).fold(0.0, f64::max);
        let smaller = reach(self.scene.a.corners()).min(reach(self.scene.b.corners()));
        smaller * self.viewport.camera.scale > 8.0 * self.viewport.size.length()
    }

    /// The deciding axis, unless something else has the focus or an instrument has the stage.
    pub fn axis_in_focus(&self) -> Option<usize> {
        match self.focus {
            Some(Focus::Axis(index)) if index < self.analysis.axes.len() => Some(index),
            _ if self.corner_in_focus().is_some() || self.reference_in_focus().is_some() => None,
            _ if self.shows(Overlay::FreeAxis) || (self.shows(Overlay::Motion) && self.scene.motion.is_some()) => None,
            _ => Some(self.analysis.deciding_axis),
        }
    }

    /// A corner, and the edge of the other shape that it is tested against.
    pub fn corner_in_focus(&self) -> Option<(&'a VertexHit, usize)> {
        match (self.step, self.focus) {
            (Some(Step::Cross { vertex, edge }), _) => Some((&self.analysis.vertices[vertex], edge)),
            (None, Some(Focus::Corner { owner, index, edge })) => {
                let hit = self.analysis.vertex(owner, index)?;
                Some((
                    hit,
                    edge.filter(|&edge| edge < hit.crosses.len()).unwrap_or_else(|| telling_edge(hit, self.scene)),
                ))
            }
            _ => None,
        }
    }

    /// Where the vertex-projection routine stops, unless something else has the focus.
    pub fn reference_in_focus(&self) -> Option<usize> {
        let run = self.analysis.vertex_projection.filter(|_| self.shows(Overlay::VertexProjection))?;
        match self.focus {
            Some(Focus::ReferenceEdge(index)) => (index < run.edges.len()).then_some(index),
            Some(_) => None,
            None => Some(run.stops_at.unwrap_or(0)),
        }
    }
}
