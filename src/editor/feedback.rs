//! What the editor has to say: a notice or a dialog for the user, and effects for the host.

use super::{Dialog, Effect};
use crate::wording::Message;

const NOTICE_SECONDS: f64 = 8.0;

#[derive(Default)]
pub struct Feedback {
    pub notice: Option<Notice>,
    pub dialog: Option<Dialog>,
    effects: Vec<Effect>,
    now: f64,
}

pub struct Notice {
    pub sentences: Vec<Message>,
    pub is_warning: bool,
    until: f64,
}

impl Feedback {
    /// The time of this frame, in seconds.
    pub fn now(&self) -> f64 {
        self.now
    }

    pub(super) fn tick(&mut self, now: f64) {
        self.now = now;
        self.notice.take_if(|notice| now > notice.until);
    }

    pub(super) fn tell(&mut self, sentences: Vec<Message>) {
        self.notice = Some(Notice { sentences, is_warning: false, until: self.now + NOTICE_SECONDS });
    }

    pub fn warn(&mut self, sentence: Message) {
        self.notice = Some(Notice { sentences: vec![sentence], is_warning: true, until: self.now + NOTICE_SECONDS });
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
