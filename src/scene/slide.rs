//! How a scene is shown.

use super::{Code, Overlay, Overlays, Scene, View};
use glam::DVec2;

/// What is drawn over a scene. A slide, a lesson and a question of the quiz each have one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    pub overlays: Overlays,
    /// Whether it starts as a question.
    pub hides_answer: bool,
    /// The index of the pinned axis.
    pub axis: Option<usize>,
    /// In degrees.
    pub free_axis: Option<f64>,
    /// The key of the lesson whose drawing is added.
    pub lesson: Option<String>,
}

/// Its title is the scene's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub caption: String,
    pub presentation: Presentation,
    /// The size of the canvas on which the scene's view was chosen, in logical pixels.
    pub canvas: Option<DVec2>,
    /// It is shown beside the picture, and runs only when the viewer asks.
    pub code: Option<Code>,
}

impl Presentation {
    /// Keeps only the overlays that do not give the answer away.
    pub fn as_question(&self, scene: &Scene) -> Self {
        // The axes of round and concave shapes are picked by what is closest.
        let are_polygons = scene.a.as_convex().and(scene.b.as_convex()).is_some();
        let harmless = [Overlay::Motion, Overlay::Pose].into_iter().chain(are_polygons.then_some(Overlay::Axes));
        let overlays = harmless.filter(|&overlay| self.overlays.has(overlay)).collect();
        Self { overlays, hides_answer: true, ..Self::default() }
    }
}

impl Scene {
    /// The slide's, or else the usual overlays.
    pub fn presentation(&self) -> Presentation {
        let usual = || Presentation { overlays: Overlays::usual_for(self), ..Presentation::default() };
        self.slide.as_ref().map_or_else(usual, |slide| slide.presentation.clone())
    }

    pub fn hides_answer(&self) -> bool {
        self.slide.as_ref().is_some_and(|slide| slide.presentation.hides_answer)
    }

    pub fn caption(&self) -> &str {
        self.slide.as_ref().map_or("", |slide| &slide.caption)
    }

    /// The slide's view, scaled to fit this canvas. `None` unless the slide has a view and a canvas size.
    pub fn view_on(&self, canvas: DVec2) -> Option<View> {
        let (view, own) = (self.view?, self.slide.as_ref()?.canvas?);
        Some(View { scale: view.scale * (canvas / own).min_element(), ..view })
    }

    /// Creates the slide if the scene has none.
    pub fn slide_mut(&mut self) -> &mut Slide {
        let presentation = self.presentation();
        self.slide
            .get_or_insert_with(|| Box::new(Slide { caption: String::new(), presentation, canvas: None, code: None }))
    }
}
