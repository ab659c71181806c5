//! The commands for making a deck and presenting it.

use super::files::DocumentContext;
use super::tabs::Tabs;
use super::workspace::Workspace;
use super::{Deck, Document, Payload, Tab, Work};
use crate::diagram::{Diagram, Focus, Overlay};
use crate::export::{ImageFormat, Look, SlideImages};
use crate::formats::{Content, ReadOptions, read_text};
use crate::scene::{Code, Scene};
use crate::wording::{Language, Message, msg};

/// The longest log that can be turned into a deck.
const MOST_SLIDES_FROM_A_LOG: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlideCommand {
    /// What the canvas shows becomes a slide, after the current one of the last deck.
    Add,
    AddToNewDeck,
    /// Makes a deck of the open log's pairs.
    UseFile,
    OpenExample,
    /// The slide keeps its changes, so that Add and Reset no longer take them back.
    Update,
    MoveUp,
    MoveDown,
    Delete,
    /// Whether the slide starts with its answer hidden.
    SwitchHiding,
    /// While presenting.
    ShowAnswer(bool),
    ExportAll(ImageFormat),
}

/// What has been typed for the slide at an index. Typing is one step of the history, until it `is_done`.
#[derive(Clone, Debug)]
pub struct SlideWords {
    pub index: usize,
    pub title: String,
    pub caption: String,
    pub is_done: bool,
}

/// What the canvas shows, as a slide.
pub(super) struct NewSlide {
    scene: Scene,
    /// The canvas shows something that a slide cannot hold, such as a step-through.
    is_incomplete: bool,
}

impl NewSlide {
    /// With none of a log's answers or fields, and none of another slide's words.
    pub fn of(tabs: &Tabs, diagram: &Diagram, code: Option<Code>) -> Self {
        let workspace = tabs.workspace();
        let mut presentation = workspace.presentation_with(diagram.overlays);
        presentation.overlays.set(Overlay::DisagreementMap, false);
        presentation.lesson.take_if(|_| tabs.open == Tab::Compare);
        if let (Some(_), Some(Focus::Axis(axis))) = (tabs.learning(), diagram.focus) {
            presentation.axis = Some(axis);
        }
        let layers =
            crate::methods::layers(&presentation.overlays).len() + crate::lessons::lesson_layers(&presentation).len();
        let is_incomplete =
            (diagram.layers.len() > layers && code.is_none()) || diagram.step.is_some() || diagram.bitmap.is_some();
        let mut scene = Scene { expect: None, unknown: Vec::new(), ..workspace.as_slide(presentation) };
        scene.name.take_if(|_| workspace.document().as_deck().is_some());
        scene.slide_mut().caption.clear();
        scene.slide_mut().code = code;
        Self { scene, is_incomplete }
    }
}

impl SlideCommand {
    pub fn label(self) -> Option<Message> {
        Some(match self {
            Self::Add => msg!("slide-add"),
            Self::AddToNewDeck => msg!("slide-add-to-new-deck"),
            Self::UseFile => msg!("slide-use-file"),
            Self::OpenExample => msg!("slide-open-example"),
            Self::Update => msg!("slide-update"),
            Self::MoveUp => msg!("slide-move-up"),
            Self::MoveDown => msg!("slide-move-down"),
            Self::Delete => msg!("slide-delete"),
            Self::SwitchHiding => msg!("slide-hide-answer"),
            Self::ShowAnswer(true) => msg!("slide-show-answer"),
            Self::ExportAll(format) => msg!("slide-export-all", format = format.extension().to_uppercase()),
            Self::ShowAnswer(false) => return None,
        })
    }

    pub(super) fn can_run(self, tabs: &Tabs) -> bool {
        let document = tabs.workspace().document();
        let editable = document.as_deck().filter(|_| !tabs.is_presenting());
        match self {
            Self::Add => !tabs.is_concealing(),
            Self::AddToNewDeck => !tabs.is_concealing() && tabs.own().history().last_deck().is_some(),
            Self::UseFile => document.as_log().is_some() && document.count() <= MOST_SLIDES_FROM_A_LOG,
            Self::OpenExample => true,
            Self::Update => editable.is_some_and(Deck::has_slide_changed),
            Self::MoveUp => editable.is_some_and(|deck| deck.index() > 0),
            Self::MoveDown => editable.is_some_and(|deck| deck.index() + 1 < deck.count()),
            Self::Delete => editable.is_some_and(|deck| deck.count() > 1),
            Self::SwitchHiding => editable.is_some(),
            Self::ShowAnswer(_) => tabs.is_presenting_slides() && document.scene().hides_answer(),
            Self::ExportAll(_) => matches!(document, Document::Deck(_) | Document::Log(_)),
        }
    }

    pub(super) fn run(self, new_slide: NewSlide, language: Language, context: &mut DocumentContext) {
        context.feedback.notice = None;
        let workspace = context.tabs.workspace_mut();
        match self {
            Self::Add | Self::AddToNewDeck => add(new_slide, self == Self::AddToNewDeck, context),
            Self::UseFile => {
                let (log, overlays) = (workspace.work(), context.settings.overlays.clone());
                let mut deck = Document::Deck(Deck::new(log.document.scenes().cloned().collect()));
                deck.go_to(log.document.index());
                deck.set_scene(workspace.as_slide(workspace.presentation_with(&overlays)));
                let mut work = Work::unsaved(deck);
                work.ties.inputs = log.ties.inputs;
                context.open(work, None);
                context.tabs.own_mut().update_slide();
            }
            Self::OpenExample => {
                context.files.abandon_read();
                context.open(Work::saved(example_deck(language)), None);
                context.tabs.open = Tab::Explore;
                context.feedback.tell(vec![msg!("slide-example-opened")]);
            }
            Self::Update => workspace.update_slide(),
            Self::MoveUp => workspace.change_deck(|deck| deck.swap_with(deck.index() - 1)),
            Self::MoveDown => workspace.change_deck(|deck| deck.swap_with(deck.index() + 1)),
            Self::Delete => workspace.change_deck(Deck::delete),
            Self::SwitchHiding => workspace.edit_slide(|scene| scene.slide_mut().presentation.hides_answer ^= true),
            Self::ShowAnswer(is_shown) => workspace.show_slide(!is_shown),
            Self::ExportAll(format) => {
                let look = Look { size: Look::USUAL_SIZE, theme: context.settings.theme, language, overlays: None };
                let document = context.tabs.own().document();
                match SlideImages::new(document.scenes(), document.count(), look) {
                    Ok(images) => context.export(Payload::Slides(images, format), format),
                    Err(refusal) => context.feedback.warn(refusal),
                }
            }
        }
    }
}

fn example_deck(language: Language) -> Document {
    let text = match language {
        Language::En => include_str!("../../assets/decks/separating-axes.en.jsonl"),
        Language::Zh => include_str!("../../assets/decks/separating-axes.zh.jsonl"),
    };
    match read_text(text, ReadOptions::default()).map(|reading| reading.content) {
        Ok(Content::Pairs(file)) => Document::of(file, None),
        _ => unreachable!("the tests read both example decks"),
    }
}

fn add(NewSlide { scene, is_incomplete }: NewSlide, is_new_deck: bool, context: &mut DocumentContext) {
    let (own, is_from_own) = (context.tabs.own(), context.tabs.learning().is_none());
    let mut sentences = Vec::new();
    match own.history().last_deck().filter(|_| !is_new_deck) {
        Some((id, _)) if id == own.history().id() => context.tabs.change_own(|own| {
            own.change_deck(|deck| {
                // The changes since the slide was opened were made for the new one.
                if is_from_own && deck.has_slide_changed() {
                    sentences.push(msg!("slide-added-other-unchanged", number = deck.index() + 1));
                    deck.reset();
                }
                deck.add(scene);
            });
            own.commit();
        }),
        Some((id, deck)) => {
            let mut deck = deck.as_deck().cloned().expect("it is a deck");
            deck.add(scene);
            context.open(Work { id, ..Work::unsaved(Document::Deck(deck)) }, None);
        }
        None => context.open(Work::unsaved(scene), None),
    }
    context.tabs.open = Tab::Explore;
    sentences.insert(0, msg!("slide-added", number = context.tabs.own().document().index() + 1));
    sentences.extend(is_incomplete.then(|| msg!("slide-added-incomplete")));
    context.feedback.tell(sentences);
}

impl Workspace {
    /// Makes the current slide its own baseline, if this is a deck.
    pub(super) fn update_slide(&mut self) {
        self.commit();
        self.change_deck(Deck::update);
        self.commit();
    }

    /// Edits the slide's title, caption or settings, and makes the result its baseline.
    fn edit_slide(&mut self, edit: impl FnOnce(&mut Scene)) {
        let mut scene = self.scene().clone();
        edit(&mut scene);
        self.change_deck(|deck| {
            deck.set_slide(scene);
            deck.update();
        });
    }

    pub(super) fn type_words(&mut self, SlideWords { index, title, caption, is_done }: SlideWords) {
        if self.document().as_deck().is_some_and(|deck| deck.index() == index) {
            self.edit_slide(|scene| {
                scene.name = Some(title).filter(|title| !title.is_empty());
                scene.slide_mut().caption = caption;
            });
            if is_done {
                self.commit();
            }
        }
    }
}
