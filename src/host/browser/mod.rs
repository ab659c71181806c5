//! The host in a web page. An effect is carried out at once, unless it waits for the user or for their code.

pub mod page;
mod storage;
pub mod worker;

use super::script_job::ScriptJob;
use super::{Disk, Host, carry_out, delete_work};
use crate::editor::{Effect, Exchange, LogDiagnosis, Overwrite, Purpose, Reply, Source, Stamp, Startup};
use crate::editor::{ProgramOutcome, ProgramResult};

use crate::referee::{Overview, ScriptError, TestPlan, Transcript, judge_answers};
use crate::script::Limit;
use crate::wording::{Language, Message, msg, printable, whole_path};
use page::{Call, page_seconds};
use serde::Deserialize;
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, BufRead, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use storage::Storage;

pub struct Browser {
    storage: Storage,
    replies: VecDeque<Reply>,
    /// What the file that the user is choosing is for.
    wanted: Option<Wanted>,
    /// Files that were dropped together, for the window to hand to the editor together.
    pub dropped: Vec<Source>,
    /// The files that were picked or dropped last.
    files: Files,
    /// Those that the workers have.
    scripts: BTreeMap<u64, ScriptJob>,
}

enum Wanted {
    Path(Purpose),
    Answers(TestPlan),
}

#[derive(Deserialize)]
struct Surroundings {
    locale: String,
    /// A random number.
    tab: u32,
    resume: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Arrival {
    Picked { name: PathBuf },
    Dropped { name: PathBuf },
    TooLarge { name: PathBuf, mebibytes: usize },
    Unreadable { name: PathBuf, cause: String },
    Pasted { text: String },
    PasteRefused,
    Copied,
    LinkCopied { local: bool },
    CopyRefused { link: bool },
    ScriptEnded { job: u64, how: Ending },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Ending {
    Responded,
    Silent,
    TooDeep,
    NotLoaded,
    Crashed,
}

impl Browser {
    pub fn start_up() -> (Self, Startup) {
        let Surroundings { locale, tab, resume } = Call::Surroundings.ask();
        let storage = Storage::new(tab, Language::of_locale(&locale));
        let startup = storage.start_up(resume.as_deref());
        let (replies, dropped, files, scripts) = Default::default();
        (Self { storage, replies, wanted: None, dropped, files, scripts }, startup)
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Reply> {
        match effect {
            // Where a download goes, and whether to ask, is up to the browser.
            Effect::AskPath { purpose: purpose @ Purpose::Write(_), suggestion, .. } => {
                return Some(Reply::Path { purpose, path: suggestion, overwrite: Overwrite::SystemAsked });
            }
            Effect::AskPath { purpose, .. } => self.pick(Wanted::Path(purpose)),
            Effect::File { job, request } => {
                return Some(Reply::File { job, outcome: carry_out(request, &self.files, &self.storage) });
            }
            Effect::StoreWork(work) => {
                let kept = self.storage.store_work(&work);
                return Some(Reply::WorkStored(work, kept));
            }
            Effect::DeleteWork(keys) => delete_work(&keys, &self.storage),
            Effect::KeepSettings { before, after } => {
                return Some(Reply::SettingsKept(self.storage.keep_settings(&before, &after).map(|()| after)));
            }
            Effect::RunProgram { job, plan, task } => {
                let script = ScriptJob { plan, task };
                Call::RunScript { job }.with_bytes(&script.request()?);
                self.scripts.insert(job, script);
            }
            Effect::StopProgram { job } => {
                self.scripts.remove(&job);
                Call::StopScript { job }.tell();
            }
            // A page can neither run a command nor open a file again.
            Effect::SetProgram(_) | Effect::Follow(_) => {}
            Effect::Exchange(Exchange::Starter(starter), plan) => {
                download(starter.file_name(), starter.text(plan.rules.protocol, false).as_bytes())
            }
            Effect::Exchange(Exchange::Questions, plan) => download("questions.txt", plan.question_lines().as_bytes()),
            Effect::Exchange(Exchange::Answers, plan) => self.pick(Wanted::Answers(plan)),
            Effect::DiagnoseLog { id, pairs, grades, convention } => {
                return Some(Reply::LogDiagnosed(id, LogDiagnosis::of(&pairs, grades, convention)));
            }
            Effect::Copy(text) => Call::Copy { text: &text }.tell(),
            Effect::CopyLink(fragment) => Call::CopyLink { fragment: &fragment }.tell(),
            Effect::Paste => Call::Paste.tell(),
        }
        None
    }

    fn pick(&mut self, wanted: Wanted) {
        Call::PickFile { multiple: matches!(wanted, Wanted::Path(Purpose::Open)) }.tell();
        self.wanted = Some(wanted);
    }

    fn reply_to(&mut self, arrival: Arrival) -> Option<Reply> {
        let cannot_open = |name: &Path, cause: Message| {
            Reply::Warning(msg!(
                "start-problem",
                title = msg!("dialog-cannot-open", path = whole_path(name)),
                cause = cause
            ))
        };
        Some(match arrival {
            Arrival::Picked { name } => {
                let wanted = self.wanted.take().unwrap_or(Wanted::Path(Purpose::Open));
                self.receive_file(name, wanted)
            }
            Arrival::Dropped { name } => {
                let bytes = Arc::<[u8]>::from(Call::FileBytes.with_bytes(&[]));
                if self.dropped.is_empty() {
                    self.files.0.clear();
                }
                self.files.0.push((name.clone(), bytes.clone()));
                self.dropped.push(Source::Bytes { path: name, bytes, is_pipe: false });
                return None;
            }
            Arrival::TooLarge { name, mebibytes } => {
                cannot_open(&name, msg!("browser-file-too-large", size = mebibytes))
            }
            Arrival::Unreadable { name, cause } => {
                cannot_open(&name, msg!("browser-file-unreadable", cause = printable(&cause, 200)))
            }
            Arrival::Pasted { text } if text.is_empty() => Reply::Notice(msg!("notice-clipboard-empty")),
            Arrival::Pasted { text } => Reply::Pasted(text),
            Arrival::PasteRefused => Reply::Warning(msg!("browser-paste-refused")),
            Arrival::Copied => Reply::Notice(msg!("notice-copied")),
            Arrival::LinkCopied { local: false } => Reply::Notice(msg!("link-copied")),
            Arrival::LinkCopied { local: true } => Reply::Notice(msg!("link-copied-local")),
            Arrival::CopyRefused { link: false } => Reply::Warning(msg!("browser-copy-refused")),
            Arrival::CopyRefused { link: true } => Reply::Warning(msg!("link-in-address")),
            Arrival::ScriptEnded { job, how } => {
                Reply::Program { job, outcome: how.outcome(self.scripts.remove(&job)?) }
            }
        })
    }

    fn receive_file(&mut self, path: PathBuf, wanted: Wanted) -> Reply {
        let bytes = Call::FileBytes.with_bytes(&[]);
        match wanted {
            Wanted::Path(purpose) => {
                self.files.0 = vec![(path.clone(), bytes.into())];
                Reply::Path { purpose, path, overwrite: Overwrite::Nothing }
            }
            Wanted::Answers(plan) => {
                let transcript = Transcript::of_file(&bytes);
                let plan = plan.answered_by(&transcript);
                let judgement = judge_answers(&plan.questions(), transcript, plan.rules);
                Reply::Marked(plan, Box::new(Overview::of(&judgement)))
            }
        }
    }
}

impl Ending {
    fn outcome(self, script: ScriptJob) -> ProgramOutcome {
        let message = match self {
            Self::Responded => return script.outcome(&Call::FileBytes.with_bytes(&[])),
            Self::Silent => Limit::LineTime.message(),
            Self::TooDeep => Limit::Depth.message(),
            Self::NotLoaded => msg!("script-not-loaded"),
            Self::Crashed => msg!("notice-internal-error"),
        };
        let error = Some(ScriptError { line: None, message: message.clone() });
        ProgramOutcome { error, ..ProgramResult::BrokeDown(message).into() }
    }
}

fn download(path: impl AsRef<Path>, bytes: &[u8]) {
    Call::Download { name: &path.as_ref().file_name().unwrap_or_default().to_string_lossy() }.with_bytes(bytes);
}

/// A page has only the files that it was handed, by their names, and what it writes is a download.
#[derive(Default)]
struct Files(Vec<(PathBuf, Arc<[u8]>)>);

impl Files {
    fn named(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.0.iter().find(|(name, _)| name.file_name() == path.file_name()).map(|(_, bytes)| bytes.clone())
    }
}

impl Disk for Files {
    fn source(&self, path: &Path) -> Result<Source, Message> {
        let in_memory = |bytes| Source::Bytes { path: path.to_owned(), bytes, is_pipe: false };
        Ok(self.named(path).map_or_else(|| Source::File(path.to_owned()), in_memory))
    }

    fn sibling(&self, name: &str) -> Option<Vec<u8>> {
        self.named(Path::new(name)).map(|bytes| bytes.to_vec())
    }

    fn stamp(&self, _path: &Path) -> Option<Stamp> {
        None
    }

    fn open(&self, _path: &Path) -> io::Result<impl BufRead + Seek> {
        Err::<io::Empty, _>(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8], _expected: Option<Stamp>) -> io::Result<Option<Stamp>> {
        download(path, bytes);
        Ok(None)
    }

    /// A download replaces no file.
    fn is_same_file(&self, _a: &Path, _b: &Path) -> bool {
        false
    }
}

impl Host for Browser {
    fn request(&mut self, effect: Effect) {
        let reply = self.carry_out(effect);
        self.replies.extend(reply);
    }

    fn has_reply(&mut self) -> bool {
        while self.replies.is_empty()
            && let Some(arrival) = Call::Arrival.ask()
        {
            let reply = self.reply_to(arrival);
            self.replies.extend(reply);
        }
        !self.replies.is_empty()
    }

    fn take_reply(&mut self) -> Option<Reply> {
        self.has_reply().then(|| self.replies.pop_front())?
    }

    fn seconds(&self) -> f64 {
        page_seconds()
    }
}
