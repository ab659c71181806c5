//! The editor's state, and what can be read from it.

use super::keyboard::HeldKey;
use super::pointer::Drag;
use super::practice::{Activity, Practice};
use super::workspace::{Room, Workspace};
use super::{Dialog, Effect, FileLink, Settings, Source, Tab, Work};
use crate::diagram::{Diagram, Focus, Overlay, Overlays, Palette, Target};
use crate::lessons::{CASES, Lesson, lessons};
use crate::methods::vertex_projection::ProjectedCorners;
use crate::methods::{self, FailureMap, Method};
use crate::wording::{Language, Message};
use egui::Modifiers;
use glam::{DVec2, dvec2};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

const NOTICE_SECONDS: f64 = 8.0;

pub struct Editor {
    pub settings: Settings,
    system_language: Language,
    pub tab: Tab,
    pub is_presenting: bool,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// What earlier runs left and what this one has replaced, the latest first.
    pub earlier_work: Vec<EarlierWork>,
    /// False while the work cannot be written for the next start.
    pub is_work_kept: bool,

    /// The user's own scene, which Learn leaves alone.
    pub(super) own: Workspace,
    pub practice: Practice,
    /// The files of the documents in the history, by the id of their draft.
    pub(super) files: BTreeMap<u64, FileLink>,
    /// The last text that needed a convention, and the id of the draft that it went into.
    pub(super) bare_numbers: Option<(u64, Source)>,

    pub method: &'static dyn Method,
    pub(super) method_overlays: Overlays,
    pub map: FailureMap,

    pub(super) now: f64,
    pub(super) pointer: Option<DVec2>,
    pub(super) modifiers: Modifiers,
    pub(super) is_space_down: bool,
    pub(super) drag: Option<Drag>,
    pub(super) held_keys: Vec<HeldKey>,
    pub under_pointer: Option<Target>,
    /// The row of the panel that the pointer is on.
    pub panel_hover: Option<Focus>,
    pub(super) effects: Vec<Effect>,
}

pub struct Notice {
    pub sentences: Vec<Message>,
    pub is_warning: bool,
    pub(super) until: f64,
}

pub struct EarlierWork {
    pub path: PathBuf,
    pub written: SystemTime,
    /// Its scene's.
    pub name: Option<String>,
    /// The file that it was opened from, and whether it has changes that are not in that.
    pub file: Option<PathBuf>,
    pub is_edited: bool,
}

impl Editor {
    pub fn new(settings: Settings, system_language: Language) -> Self {
        let canvas = dvec2(900.0, 728.0);
        let first_unsolved = lessons().iter().position(|lesson| !settings.solved_lessons.contains(&lesson.id));
        let mut editor = Self {
            settings,
            system_language,
            tab: Tab::Explore,
            is_presenting: false,
            dialog: None,
            notice: None,
            earlier_work: Vec::new(),
            is_work_kept: true,
            own: Workspace::new(CASES[0].scene(), Room::default(), canvas),
            practice: Practice::lesson(first_unsolved.unwrap_or(0), canvas),
            files: BTreeMap::new(),
            bare_numbers: None,
            method: &ProjectedCorners,
            method_overlays: Overlays::from_iter([Overlay::DisagreementMap]),
            map: FailureMap::default(),
            now: 0.0,
            pointer: None,
            modifiers: Modifiers::NONE,
            is_space_down: false,
            drag: None,
            held_keys: Vec::new(),
            under_pointer: None,
            panel_hover: None,
            effects: Vec::new(),
        };
        editor.choose_method(editor.method);
        editor
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn palette(&self) -> &'static Palette {
        self.settings.theme.palette()
    }

    /// The one on the canvas.
    pub fn workspace(&self) -> &Workspace {
        if self.tab == Tab::Learn { &self.practice.workspace } else { &self.own }
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        if self.tab == Tab::Learn { &mut self.practice.workspace } else { &mut self.own }
    }

    pub fn overlays(&self) -> &Overlays {
        match self.tab {
            Tab::Explore => &self.settings.overlays,
            Tab::Learn => &self.practice.overlays,
            Tab::Compare => &self.method_overlays,
        }
    }

    pub(super) fn overlays_mut(&mut self) -> &mut Overlays {
        match self.tab {
            Tab::Explore => &mut self.settings.overlays,
            Tab::Learn => &mut self.practice.overlays,
            Tab::Compare => &mut self.method_overlays,
        }
    }

    pub(super) fn choose_method(&mut self, method: &'static dyn Method) {
        let shows_map = self.method_overlays.has(Overlay::DisagreementMap);
        self.method = method;
        self.method_overlays = method.overlays().iter().copied().chain(method.switch()).collect();
        self.method_overlays.set(Overlay::DisagreementMap, shows_map);
    }

    /// Whether the quiz is waiting for a guess, so that nothing may give the answer away.
    pub fn is_concealing(&self) -> bool {
        self.tab == Tab::Learn && matches!(self.practice.activity, Activity::Quiz { guess: None })
    }

    /// What the user or the lesson has pinned.
    pub(super) fn pinned(&self) -> Option<Focus> {
        let lesson = self.practice.open_lesson().filter(|_| self.tab == Tab::Learn);
        self.workspace().pinned.or(lesson.and_then(Lesson::pinned)).filter(|_| !self.is_concealing())
    }

    /// What is lit: the thing under the pointer, or else what is pinned.
    pub(super) fn focus(&self) -> Option<Focus> {
        let hovered = self.under_pointer.and_then(Target::focus).or(self.panel_hover);
        hovered.filter(|_| !self.is_concealing()).or(self.pinned())
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let workspace = self.workspace();
        let (scene, analysis) = (workspace.scene(), workspace.analysis());
        let mut layers = methods::layers(self.overlays(), (self.tab == Tab::Compare).then_some(self.method));
        if self.overlays().has(Overlay::DisagreementMap) {
            layers.push(&self.map);
        }
        Diagram {
            focus: self.focus(),
            selected: Some(workspace.selected),
            free_axis: workspace.free_axis,
            scrub: workspace.scrub,
            step: workspace.stepper.as_ref().map(|stepper| stepper.step()),
            layers,
            ..Diagram::new(scene, analysis, workspace.viewport(), self.overlays(), self.palette(), self.language())
        }
    }

    /// The file of the document on the canvas.
    pub fn file(&self) -> Option<&FileLink> {
        self.files.get(&self.workspace().draft().id())
    }

    pub fn work(&self) -> Work {
        let draft = self.own.draft();
        Work { draft: draft.clone(), file: self.files.get(&draft.id()).cloned(), view: self.own.view() }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Whether the picture changes with time alone.
    pub fn is_animating(&self) -> bool {
        let is_mapping = self.overlays().has(Overlay::DisagreementMap) && !self.map.is_finished();
        let is_playing = self.workspace().stepper.as_ref().is_some_and(|stepper| stepper.is_playing());
        is_mapping || is_playing || !self.held_keys.is_empty() || self.practice.demonstration.is_some()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn tell(&mut self, sentences: Vec<Message>) {
        self.notice = Some(Notice { sentences, is_warning: false, until: self.now + NOTICE_SECONDS });
    }

    pub fn warn(&mut self, sentence: Message) {
        self.notice = Some(Notice { sentences: vec![sentence], is_warning: true, until: self.now + NOTICE_SECONDS });
    }
}
