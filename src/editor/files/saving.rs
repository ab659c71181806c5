//! Save, Save As and Export: which path is written, and what is asked first.

use super::DocumentContext;
use crate::editor::{
    Action, Choice, Dialog, Document, Effect, FileLink, FileRequest, Overwrite, Payload, Purpose, Write, WriteResult,
};
use crate::export::{ImageFormat, with_suffix};
use crate::formats::ReadOptions;
use crate::wording::{file_name, msg, whole_path};
use std::path::PathBuf;

impl DocumentContext<'_> {
    pub(super) fn save(&mut self) {
        match self.tabs.saved_workspace().file().filter(|link| link.is_writable).cloned() {
            Some(link) => {
                let payload = self.document_to_save();
                self.write(link.path, payload, Overwrite::Unchanged(link.stamp));
            }
            None => self.save_as(),
        }
    }

    pub(super) fn save_as(&mut self) {
        let (known, payload) = (self.known_path(), self.document_to_save());
        let workspace = self.tabs.saved_workspace();
        let suggestion = match workspace.document() {
            _ if workspace.file().is_some_and(|link| link.is_writable) => known.clone(),
            Document::Deck(_) | Document::Log(_) => known.with_extension("jsonl"),
            Document::Labels(_) => known.with_extension("scene.json"),
            Document::Scene(_) => known.with_extension("json"),
        };
        let is_input = workspace.record().ties.inputs.contains(&suggestion);
        let suggestion = if is_input { with_suffix(&suggestion, "-edited") } else { suggestion };
        self.ask_path(Purpose::Write(Box::new(payload)), suggestion);
    }

    pub fn export(&mut self, images: Payload, format: ImageFormat) {
        // An image with the stem of a label file is the one that the labels were drawn on.
        let infix = if self.tabs.saved_workspace().document().as_labels().is_some() { "scene." } else { "" };
        let suggestion = self.known_path().with_extension(format!("{infix}{}", format.extension()));
        self.ask_path(Purpose::Write(Box::new(images)), suggestion);
    }

    /// For a file that has nothing to do with the document.
    pub fn save_new(&mut self, payload: Payload, name: PathBuf) {
        self.ask_path(Purpose::Write(Box::new(payload)), name);
    }

    pub(super) fn ask_to_open(&mut self, purpose: Purpose) {
        let folder = self.known_path().with_file_name("");
        self.ask_path(purpose, folder);
    }

    fn ask_path(&mut self, purpose: Purpose, suggestion: PathBuf) {
        self.feedback.request(Effect::AskPath { purpose, suggestion, is_typed: self.settings.types_paths });
    }

    fn known_path(&mut self) -> PathBuf {
        let known = match self.tabs.learning() {
            Some(course) => course.workspace.file().map(|link| &*link.path),
            None => self.first_file(),
        };
        let known = known.map(PathBuf::from);
        known.unwrap_or_else(|| {
            if self.tabs.saved_workspace().document().as_deck().is_some() { "slides" } else { "scene" }.into()
        })
    }

    fn document_to_save(&mut self) -> Payload {
        let workspace = self.tabs.saved_workspace();
        workspace.update_slide();
        Payload::Document(Box::new(workspace.work()))
    }

    pub fn write(&mut self, path: PathBuf, payload: Payload, overwrite: Overwrite) {
        let mut inputs = Vec::new();
        for ties in self.tabs.own().history().records().map(|record| &record.ties) {
            inputs.extend(ties.inputs.iter().cloned());
            // Only scenes may replace the file that scenes came from.
            let link = ties.file.as_ref().filter(|_| !matches!(payload, Payload::Document(_)));
            inputs.extend(link.map(|link| link.path.clone()));
        }
        self.files.jobs.start(FileRequest::Write(Box::new(Write { path, payload, overwrite, inputs })), self.feedback);
    }

    pub(super) fn take_write_result(&mut self, write: Write, result: WriteResult) {
        let path = whole_path(&write.path);
        match result {
            WriteResult::Written(stamp) => {
                self.feedback.tell(vec![match &write.payload {
                    Payload::Slides(images, _) => images.saved_notice(&write.path),
                    Payload::Document(_) | Payload::Image(..) | Payload::Text(_) => msg!("notice-saved", path = path),
                }]);
                // A pipe or a download has no stamp, and cannot be read back.
                if let (Payload::Document(work), Some(_)) = (write.payload, stamp) {
                    let (options, can_grow) = (ReadOptions::default(), false);
                    let link = FileLink { path: write.path, options, stamp, is_writable: true, can_grow };
                    let is_in_learn = self.tabs.course.workspace.history().id() == work.id;
                    let workspace = if is_in_learn { &mut self.tabs.course.workspace } else { self.tabs.own_mut() };
                    if let Some(record) = workspace.history_mut().record_of(work.id) {
                        (record.ties.file, record.ties.saved) = (Some(link), Some(work.document));
                        record.log_view.is_following = false;
                    }
                }
            }
            WriteResult::Occupied { first, stamp, count, free_name } => {
                let question = match write.overwrite {
                    Overwrite::Unchanged(_) if count == 1 => msg!("dialog-changed-on-disk", path = whole_path(&first)),
                    _ => msg!("dialog-exists", path = whole_path(&first), count = count),
                };
                let choice = |label, write| Choice { label, action: Action::File(FileRequest::Write(Box::new(write))) };
                let copy = free_name.map(|path| {
                    let label = msg!("dialog-save-copy", name = file_name(&path));
                    choice(label, Write { path, overwrite: Overwrite::Nothing, ..write.clone() })
                });
                let replace = choice(msg!("dialog-replace"), Write { overwrite: Overwrite::Unchanged(stamp), ..write });
                let choices = copy.into_iter().chain([replace]).collect();
                self.feedback.show(Dialog::Question { title: msg!("dialog-replace-title"), question, choices });
            }
            WriteResult::Failed(cause) => {
                self.feedback
                    .show(Dialog::Problem { title: msg!("dialog-cannot-save", path = path), causes: vec![cause] });
            }
        }
    }
}
