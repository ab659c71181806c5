//! How a scene is presented.

use super::{Overlay, Overlays, Scene, View};
use glam::DVec2;

/// Its title is the scene's name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Slide {
    pub caption: String,
    /// With none, the usual ones.
    pub overlays: Option<Overlays>,
    pub hides_answer: bool,
    /// The index of the pinned axis.
    pub axis: Option<usize>,
    /// In degrees.
    pub free_axis: Option<f64>,
    /// The size of the canvas on which the scene's view was chosen, in logical pixels.
    pub canvas: Option<DVec2>,
}

impl Scene {
    /// The slide's own overlays, or else the usual ones.
    pub fn overlays(&self) -> Overlays {
        self.slide.as_ref().and_then(|slide| slide.overlays.clone()).unwrap_or_else(|| {
            let mut usual = Overlays::default();
            usual.set(Overlay::Motion, self.motion.is_some());
            usual
        })
    }

    /// Those of some overlays that pose the question and do not answer it.
    pub fn question_overlays(&self, overlays: &Overlays) -> Overlays {
        // The axes of round and concave shapes are picked by what is closest.
        let are_polygons = self.a.as_convex().and(self.b.as_convex()).is_some();
        let harmless = [Overlay::Motion, Overlay::Pose].into_iter().chain(are_polygons.then_some(Overlay::Axes));
        harmless.filter(|&overlay| overlays.has(overlay)).collect()
    }

    pub fn hides_answer(&self) -> bool {
        self.slide.as_ref().is_some_and(|slide| slide.hides_answer)
    }

    pub fn caption(&self) -> &str {
        self.slide.as_ref().map_or("", |slide| &slide.caption)
    }

    /// The view that shows on this canvas all that the slide showed on its own, if it knows that.
    pub fn view_on(&self, canvas: DVec2) -> Option<View> {
        let (view, own) = (self.view?, self.slide.as_ref()?.canvas?);
        Some(View { scale: view.scale * (canvas / own).min_element(), ..view })
    }

    /// Makes it a slide if it is none. Fields of the user's whose names a slide's version reserves are renamed.
    pub fn slide_mut(&mut self) -> &mut Slide {
        for nth in 0..self.unknown.len() {
            let mut name = self.unknown[nth].0.clone();
            if self.slide.is_none() && ["slide", "others"].iter().any(|reserved| name.eq_ignore_ascii_case(reserved)) {
                while self.unknown.iter().any(|(taken, _)| *taken == name) {
                    name.insert_str(0, "old_");
                }
                self.unknown[nth].0 = name;
            }
        }
        self.slide.get_or_insert_default()
    }
}
