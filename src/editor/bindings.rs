//! The one table of keys. It feeds the keyboard, the menus and the help sheet.

use super::{Command, Precision, StepControl, Tab};
use crate::Owner;
use crate::diagram::Focus;
use crate::export::Format;
use crate::formats::CopyFormat;
use egui::{Key, Modifiers};
use glam::DVec2;

type Binding = (Modifiers, Key, Command);

/// A line of the help sheet. One with no keys is a mouse gesture, which `<id>-how` describes.
pub struct Row {
    pub id: &'static str,
    bindings: &'static [Binding],
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

const fn row(id: &'static str, bindings: &'static [Binding]) -> Row {
    Row { id, bindings }
}

macro_rules! arrows {
    ($modifiers:expr, $command:path $(, $first:expr)?) => {
        &[
            ($modifiers, Key::ArrowLeft, $command($($first,)? DVec2::NEG_X)),
            ($modifiers, Key::ArrowUp, $command($($first,)? DVec2::NEG_Y)),
            ($modifiers, Key::ArrowRight, $command($($first,)? DVec2::X)),
            ($modifiers, Key::ArrowDown, $command($($first,)? DVec2::Y)),
        ]
    };
}

/// Groups of rows, each under the catalogue id of its heading.
#[rustfmt::skip]
pub const HELP: [(&str, &[Row]); 4] = [
    ("help-shapes", &[
        row("help-drag", &[]),
        row("help-rotate", &[]),
        row("help-resize", &[]),
        row("help-select", &[(PLAIN, Key::A, Command::Select(Owner::A)), (PLAIN, Key::B, Command::Select(Owner::B))]),
        row("help-move", arrows!(PLAIN, Command::Move)),
        row("help-turn", &[(PLAIN, Key::Q, Command::Turn(1.0)), (PLAIN, Key::E, Command::Turn(-1.0))]),
        row("help-nudge-f64", arrows!(CTRL, Command::Nudge, Precision::F64)),
        row("help-nudge-f32", arrows!(CTRL_SHIFT, Command::Nudge, Precision::F32)),
        row("help-actions", &[(PLAIN, Key::X, Command::Swap), (PLAIN, Key::S, Command::SlideToContact), (PLAIN, Key::O, Command::PushOut)]),
        row("help-corners", &[(PLAIN, Key::Insert, Command::AddCorner), (PLAIN, Key::Delete, Command::RemoveCorner)]),
    ]),
    ("help-files", &[
        row("help-open-save", &[(CTRL, Key::O, Command::Open), (CTRL, Key::S, Command::Save)]),
        row("command-save-as", &[(CTRL_SHIFT, Key::S, Command::SaveAs)]),
        row("help-export", &[(CTRL, Key::E, Command::Export(Format::Svg)), (CTRL_SHIFT, Key::E, Command::Export(Format::Png))]),
        row("help-copy-paste", &[(CTRL, Key::C, Command::Copy(CopyFormat::Scene)), (CTRL, Key::V, Command::Paste)]),
        row("command-undo", &[(CTRL, Key::Z, Command::Undo)]),
        row("command-redo", &[(CTRL, Key::Y, Command::Redo), (CTRL_SHIFT, Key::Z, Command::Redo)]),
        row("help-reset", &[(PLAIN, Key::R, Command::Reset)]),
        row("command-quit", &[(CTRL, Key::Q, Command::Quit)]),
    ]),
    ("help-view", &[
        row("help-pan-mouse", &[]),
        row("help-pan", arrows!(Modifiers::ALT, Command::Pan)),
        row("help-zoom", &[(PLAIN, Key::Plus, Command::Zoom(1.0)), (PLAIN, Key::Minus, Command::Zoom(-1.0))]),
        row("help-fit", &[(PLAIN, Key::F, Command::Fit), (PLAIN, Key::Z, Command::ZoomToContact)]),
        row("help-pin", &[
            (PLAIN, Key::Num1, Command::Pin(Focus::Axis(0))),
            (PLAIN, Key::Num2, Command::Pin(Focus::Axis(1))),
            (PLAIN, Key::Num3, Command::Pin(Focus::Axis(2))),
            (PLAIN, Key::Num4, Command::Pin(Focus::Axis(3))),
            (PLAIN, Key::Num0, Command::Unpin),
        ]),
        row("help-next-corner", &[(PLAIN, Key::V, Command::NextCorner)]),
        row("help-theme-language", &[(PLAIN, Key::T, Command::SwitchTheme), (PLAIN, Key::L, Command::SwitchLanguage)]),
        row("command-present", &[(PLAIN, Key::F5, Command::Present)]),
    ]),
    ("help-getting-around", &[
        row("help-tabs", &[
            (CTRL, Key::Num1, Command::Show(Tab::Explore)),
            (CTRL, Key::Num2, Command::Show(Tab::Learn)),
            (CTRL, Key::Num3, Command::Show(Tab::Compare)),
        ]),
        row("help-pages", &[(PLAIN, Key::PageUp, Command::Previous), (PLAIN, Key::PageDown, Command::Next)]),
        row("command-next-mismatch", &[(PLAIN, Key::N, Command::NextMismatch)]),
        row("help-steps", &[
            (PLAIN, Key::Comma, Command::Step(StepControl::Back)),
            (PLAIN, Key::Period, Command::Step(StepControl::Forward)),
            (PLAIN, Key::P, Command::Step(StepControl::PlayOrPause)),
        ]),
        row("help-lesson", &[(PLAIN, Key::H, Command::Hint), (PLAIN, Key::M, Command::ShowMe)]),
        row("help-tab-key", &[]),
        row("help-cancel", &[(PLAIN, Key::Escape, Command::Cancel)]),
        row("command-help", &[(PLAIN, Key::Questionmark, Command::Help), (PLAIN, Key::F1, Command::Help)]),
    ]),
];

pub(super) fn all() -> impl Iterator<Item = Binding> {
    HELP.iter().flat_map(|(_, rows)| *rows).flat_map(|row| row.bindings).copied()
}

/// Shift picks another command only where the table has one for it.
pub fn command_for(key: Key, held: Modifiers) -> Option<Command> {
    let with_shift = |shift: bool| {
        all().find(|&(needs, bound, _)| {
            bound == key && (needs.command, needs.alt, needs.shift) == (held.command, held.alt, shift)
        })
    };
    with_shift(held.shift).or_else(|| with_shift(false)).map(|(_, _, command)| command)
}

pub fn shortcut_of(command: Command) -> Option<String> {
    all().find(|binding| binding.2 == command).map(|binding| spell(&[binding]))
}

impl Row {
    /// `None` for a mouse gesture.
    pub fn keys(&self) -> Option<String> {
        let chords: Vec<_> = self.bindings.chunk_by(|p, q| p.0 == q.0).map(spell).collect();
        (!chords.is_empty()).then(|| chords.join(", "))
    }
}

/// Keys that share their modifiers, as in `Ctrl+O S`.
fn spell(bindings: &[Binding]) -> String {
    let held = bindings[0].0;
    let command = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
    let prefixes = [(held.command, command), (held.shift, "Shift+"), (held.alt, "Alt+")];
    let keys = bindings.iter().map(|binding| match binding.1 {
        Key::ArrowLeft => "←",
        Key::ArrowUp => "↑",
        Key::ArrowRight => "→",
        Key::ArrowDown => "↓",
        Key::Escape => "Esc",
        Key::Comma => ",",
        Key::Period => ".",
        other => other.symbol_or_name(),
    });
    prefixes.into_iter().filter(|prefix| prefix.0).map(|prefix| prefix.1).collect::<String>()
        + &keys.collect::<Vec<_>>().join(if bindings.len() > 3 { " " } else { " / " })
}
