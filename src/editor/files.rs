//! Opening, saving, copying and pasting: the editor's side of them.

use super::{
    Dialog, Draft, Editor, Effect, FileLink, Guard, Loaded, Payload, Purpose, Reply, Source, Tab, Work, Write,
};
use crate::Shape;
use crate::analysis::letter;
use crate::diagram::{Camera, Diagram, Overlay};
use crate::export::{Format, Image};
use crate::formats::{Content, Convention, CopyFormat, Document, ReadOptions};
use crate::scene::{Scene, YAxis};
use crate::wording::msg;
use std::path::{Path, PathBuf};

impl Editor {
    pub fn receive(&mut self, reply: Reply) {
        self.end_gesture();
        match reply {
            Reply::Path { purpose, path, guard } => {
                self.dialog = None;
                self.use_path(purpose, path, guard);
            }
            Reply::Pasted(text) => self.read(Source::Text(text)),
            Reply::Loaded(loaded) => self.load(*loaded),
            Reply::Restored(work) => self.restore(*work),
            Reply::Written { write, stamp } => {
                let Write { path, payload, .. } = *write;
                self.tell(vec![msg!("notice-saved", path = path.display().to_string())]);
                if let Payload::Scenes { draft, .. } = payload {
                    let link = FileLink::new(path, ReadOptions::default(), stamp, draft);
                    self.files.insert(link.saved.id(), FileLink { may_overwrite: true, ..link });
                }
            }
            Reply::Notice(sentence) => self.tell(vec![sentence]),
            Reply::Ask(dialog) => self.dialog = Some(dialog),
        }
    }

    /// Starts from a reply instead of the opening scene, which undo then does not go back to.
    pub fn start_from(&mut self, reply: Reply) {
        self.receive(reply);
        self.own.forget_history();
    }

    pub fn read(&mut self, source: Source) {
        self.effects.push(Effect::Read {
            source,
            options: ReadOptions::default(),
            remembered: self.settings.convention,
        });
    }

    fn known_path(&self) -> PathBuf {
        self.file().map_or_else(|| PathBuf::from("scene"), |file| file.path.clone())
    }

    fn ask_path(&mut self, purpose: Purpose, suggestion: PathBuf) {
        let suggestion = std::path::absolute(Path::new(".").join(&suggestion)).unwrap_or(suggestion);
        if self.settings.types_paths {
            self.dialog = Some(Dialog::TypePath { purpose, suggestion });
        } else {
            self.effects.push(Effect::AskPath { purpose, suggestion });
        }
    }

    pub(super) fn open(&mut self) {
        self.ask_path(Purpose::Open, self.known_path().with_file_name(""));
    }

    fn saving(&self) -> Purpose {
        let workspace = self.workspace();
        Purpose::Write(Box::new(Payload::Scenes { draft: workspace.draft().clone(), view: workspace.view() }))
    }

    pub(super) fn save(&mut self) {
        match self.file().filter(|file| file.may_overwrite) {
            Some(file) => self.use_path(self.saving(), file.path.clone(), Guard::Unchanged(file.stamp)),
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        let is_log = self.workspace().draft().pair_count() > 1;
        let suggestion = match self.file() {
            Some(file) if file.may_overwrite => file.path.clone(),
            _ => self.known_path().with_extension(if is_log { "jsonl" } else { "json" }),
        };
        self.ask_path(self.saving(), suggestion);
    }

    /// The canvas, less the handles and whatever the pointer happens to be on.
    pub(super) fn export(&mut self, format: Format) {
        let image = Image::of(&Diagram { selected: None, focus: self.pinned(), ..self.diagram() });
        let suggestion = self.known_path().with_extension(format.extension());
        self.ask_path(Purpose::Write(Box::new(Payload::Image(image, format))), suggestion);
    }

    fn use_path(&mut self, purpose: Purpose, path: PathBuf, guard: Guard) {
        match purpose {
            Purpose::Open => self.read(Source::File(path)),
            Purpose::Write(payload) => {
                self.effects.push(Effect::Write(Box::new(Write { path, payload: *payload, guard })))
            }
        }
    }

    pub(super) fn copy(&mut self, format: CopyFormat) {
        let workspace = self.workspace();
        self.effects
            .extend(format.write(&Scene { view: workspace.view(), ..workspace.scene().clone() }).map(Effect::Copy));
    }

    pub(super) fn change_convention(&mut self) {
        match self.bare_numbers.clone().filter(|(id, _)| *id == self.workspace().draft().id()) {
            Some((_, source)) => {
                self.effects.push(Effect::Read { source, options: ReadOptions::default(), remembered: None })
            }
            None => {
                self.settings.convention = None;
                self.tell(vec![msg!("notice-convention-forgotten")]);
            }
        }
    }

    pub(super) fn choose_convention(&mut self, convention: Convention) {
        if let Some(Dialog::Conventions { source, options, .. }) = self.dialog.take() {
            self.settings.convention = Some(convention);
            self.effects.push(Effect::Read {
                source,
                options: ReadOptions { convention: Some(convention), ..options },
                remembered: None,
            });
        }
    }

    /// The scene on the canvas, with its selected shape replaced.
    pub fn with_pasted_shape(&self, shape: Shape, y_axis: Option<YAxis>) -> Scene {
        let mut scene = self.workspace().scene().clone();
        *scene.shape_mut(self.workspace().selected) = shape;
        Scene { y_axis: y_axis.unwrap_or(scene.y_axis), ..scene }
    }

    fn load(&mut self, Loaded { source, options, stamp, reading }: Loaded) {
        let headline = match reading.content {
            Content::Shape { shape, y_axis } => {
                let scene = self.with_pasted_shape(shape, y_axis);
                let workspace = self.workspace_mut();
                workspace.preview(scene);
                workspace.commit();
                workspace.fit();
                msg!("notice-read-shape", form = reading.read_as, shape = letter(workspace.selected))
            }
            Content::Pairs(document) => {
                let count = document.pairs.len();
                self.open_document(document);
                if let Source::File(path) = &source {
                    let saved = self.own.draft().clone();
                    self.files.insert(saved.id(), FileLink::new(path.clone(), options, stamp, saved));
                }
                msg!("notice-read", form = reading.read_as, count = count)
            }
        };
        if options.convention.is_some() {
            self.bare_numbers = Some((self.workspace().draft().id(), source));
        }
        let meaning = options.convention.map(|convention| msg!("notice-convention", meaning = convention.summary()));
        self.tell([headline].into_iter().chain(meaning).chain(reading.notes).collect());
    }

    fn restore(&mut self, Work { draft, file, view }: Work) {
        self.files.extend(file.map(|file| (draft.id(), file)));
        self.open_draft(draft);
        match view {
            Some(view) => *self.own.camera_mut() = Camera::new(view.center, view.scale),
            None => self.own.fit(),
        }
    }

    pub(super) fn open_document(&mut self, document: Document) {
        self.open_draft(Draft::new(document));
    }

    fn open_draft(&mut self, draft: Draft) {
        if self.tab == Tab::Learn {
            self.tab = Tab::Explore;
        }
        self.notice = None;
        self.own.open(draft);
        self.reveal_motion();
        // A link holds its whole document, so it goes when the last snapshot of that does.
        self.files.retain(|_, file| file.saved.is_shared());
    }

    /// A scene that comes with a motion shows it, and one without is spared the handle.
    pub(super) fn reveal_motion(&mut self) {
        self.settings.overlays.set(Overlay::Motion, self.own.scene().motion.is_some());
    }
}
