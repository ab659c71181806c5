//! Draws scenes without a window: one pair, or all the slides of a deck.

use super::caption::Caption;
use super::{Image, with_suffix};
use crate::analysis::{Analysis, relation_word};
use crate::diagram::{Camera, Diagram, Focus, Overlays, Theme, Viewport};
use crate::lessons::{lesson_layers, lesson_of};
use crate::methods;
use crate::scene::Scene;
use crate::wording::typeface::Weight;
use crate::wording::{Language, Message, msg, whole_path};
use glam::{DVec2, dvec2};
use std::path::{Path, PathBuf};

/// A file of more pairs is surely a log, and would fill a folder with images.
const MAX_SLIDES: usize = 500;

#[derive(Clone, Debug)]
pub struct Look {
    /// In pixels.
    pub size: DVec2,
    pub theme: Theme,
    pub language: Language,
    /// Overrides each scene's own overlays.
    pub overlays: Option<Overlays>,
}

#[derive(Clone, Debug)]
pub struct SlideImages {
    scenes: Vec<Scene>,
    look: Look,
    /// For one scene picked from a file: its index, and the number of scenes in the file.
    picked: Option<(usize, usize)>,
}

/// One file to write.
pub struct Page {
    pub path: PathBuf,
    nth: usize,
    hides_answer: bool,
}

impl Look {
    /// An image that is larger than this both ways is laid out at about this size and scaled up, text included.
    pub const USUAL_SIZE: DVec2 = dvec2(960.0, 720.0);

    pub fn zoom(&self) -> f64 {
        (self.size / Self::USUAL_SIZE).min_element().max(1.0)
    }

    fn image(&self, scene: &Scene, place: Option<(usize, usize)>, hides_answer: bool) -> Image {
        let (analysis, palette, whole) = (Analysis::of(scene), self.theme.palette(), self.size / self.zoom());
        let caption = place.map(|(index, count)| {
            let number = format!("{} / {count}", index + 1);
            let answered = format!("{}  ·  {number}", self.language.say(&relation_word(analysis.relation)));
            let note = if hides_answer { &number } else { &answered };
            let words = [scene.name.as_deref().unwrap_or_default(), note, scene.caption()];
            Caption::new(words, Weight::Regular.width(&answered), whole.as_vec2(), palette)
        });
        let size = whole - dvec2(0.0, caption.as_ref().map_or(0.0, |caption| caption.height.into()));
        let camera = match (scene.view_on(size), scene.view) {
            (Some(view), _) => Camera::new(view.center, view.scale),
            (None, Some(view)) => Camera::new(view.center, view.scale / self.zoom()),
            (None, None) => Camera::fitting(scene, &[], size),
        };
        let mut shown = scene.presentation();
        shown.overlays = self.overlays.clone().unwrap_or(shown.overlays);
        let viewport = Viewport { camera, size, y_axis: scene.y_axis };
        let mut diagram = Diagram {
            layers: methods::layers(&shown.overlays).into_iter().chain(lesson_layers(&shown)).collect(),
            focus: shown.axis.map(Focus::Axis).or_else(|| lesson_of(&shown)?.corner_in_focus()),
            free_axis: shown.free_axis.unwrap_or(Diagram::FIRST_FREE_AXIS),
            ..Diagram::new(scene, &analysis, viewport, &shown.overlays, palette, self.language)
        };
        // The question has the answer's view, so that nothing moves from one page to the next.
        if scene.view.is_none() {
            diagram.viewport.camera = diagram.fitted_camera(&[]);
        }
        let question = shown.as_question(scene).overlays;
        if hides_answer {
            diagram = Diagram { overlays: &question, layers: Vec::new(), focus: None, hides_answer, ..diagram };
        }
        Image { caption, ..Image::of(&diagram) }
    }
}

impl SlideImages {
    /// All of `count` scenes.
    pub fn new<'a>(scenes: impl Iterator<Item = &'a Scene>, count: usize, look: Look) -> Result<Self, Message> {
        if count > MAX_SLIDES {
            return Err(msg!("slide-too-many", count = count, limit = MAX_SLIDES));
        }
        Ok(Self { scenes: scenes.cloned().collect(), look, picked: None })
    }

    pub fn of_one(scene: Scene, index: usize, count: usize, look: Look) -> Self {
        Self { scenes: vec![scene], look, picked: Some((index, count)) }
    }

    /// `talk-01.svg` and so on for `talk.svg`, which itself is the name for a picked scene. A slide that hides
    /// its answer has a second page, such as `talk-01_answer.svg`.
    pub fn pages(&self, path: &Path) -> Vec<Page> {
        let digits = self.scenes.len().to_string().len().max(2);
        let mut pages = Vec::new();
        for (nth, scene) in self.scenes.iter().enumerate() {
            let number = if self.picked.is_some() { String::new() } else { format!("-{:0digits$}", nth + 1) };
            let path_with = |suffix: &str| with_suffix(path, &format!("{number}{suffix}"));
            pages.push(Page { path: path_with(""), nth, hides_answer: scene.hides_answer() });
            pages.extend(scene.hides_answer().then(|| Page { path: path_with("_answer"), nth, hides_answer: false }));
        }
        pages
    }

    pub fn saved_notice(&self, path: &Path) -> Message {
        let pages = self.pages(path);
        msg!("slide-exported", count = pages.len(), path = whole_path(&pages[0].path))
    }

    /// A picked pair that is no slide has no caption.
    pub fn image(&self, page: &Page) -> Image {
        let scene = &self.scenes[page.nth];
        let place = self.picked.unwrap_or((page.nth, self.scenes.len()));
        let has_caption = self.picked.is_none() || scene.slide.is_some();
        self.look.image(scene, has_caption.then_some(place), page.hides_answer)
    }
}
