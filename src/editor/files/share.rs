//! Copying a link to what is on show, and opening one.

use super::DocumentLoader;
use crate::editor::{CourseCommand, Dialog, Draft, Effect, Tab};
use crate::formats::link::{self, Link};
use crate::lessons::lessons;
use crate::wording::{Message, msg, printable};

impl DocumentLoader<'_> {
    pub fn copy_link(&mut self) {
        let draft = self.tabs.own.draft();
        let fragment = match self.tabs.learning().map(|course| course.open_lesson()) {
            Some(Some(lesson)) => Ok(link::to_lesson(lesson.key)),
            Some(None) => Ok(link::to_quiz()),
            None if draft.pair_count() > link::MOST_PAIRS => Err(link::too_large()),
            None => draft.to_bytes(self.tabs.own.view_to_save()).and_then(|json| link::to_scenes(&json, draft.index())),
        };
        match fragment {
            Ok(fragment) => self.feedback.request(Effect::CopyLink(fragment)),
            Err(cause) => self.feedback.warn(cause),
        }
    }

    pub fn open_link(&mut self, link: Result<Link, Message>) {
        self.files.abandon_read();
        if let Err(cause) = link.and_then(|link| self.follow_link(link)) {
            self.feedback.dialog = Some(Dialog::Problem { title: msg!("link-cannot-open"), causes: vec![cause] });
        }
    }

    fn follow_link(&mut self, link: Link) -> Result<(), Message> {
        let command = match link {
            Link::Scenes(document, index) => {
                let replaces_work = self.files.autosave_of(&self.tabs.own).is_unsaved();
                let mut draft = Draft::new(document);
                draft.go_to(index);
                self.open(draft);
                if replaces_work {
                    self.feedback.tell(vec![msg!("link-opened")]);
                }
                return Ok(());
            }
            Link::Lesson(key) => {
                let index = lessons().iter().position(|lesson| lesson.key == key);
                CourseCommand::OpenLesson(index.ok_or_else(|| msg!("link-no-lesson", key = printable(&key, 40)))?)
            }
            Link::Quiz => CourseCommand::Predict,
        };
        self.tabs.open = Tab::Learn;
        self.tabs.course.run(command, self.settings, self.feedback);
        Ok(())
    }
}
